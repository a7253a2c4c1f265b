// mistake: The snake bit is set with XOR, so a second visit revives the snake and a third visit pays again.
// fix: Set the bit with OR.
// causes: kill-toggles, revisit
#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
struct node{
    int x,y,key,s,t;
    bool operator<(const node&b)const{return t>b.t;}
};
int n,m,sx,sy,id[105][105];
char mp[105][105];
bool vis[105][105][10][32];
int dir[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
priority_queue<node> q;
int bfs(){
    while(!q.empty())q.pop();
    node st={sx,sy,0,0,0};
    q.push(st);
    while(!q.empty()){
        node u=q.top();q.pop();
        if(vis[u.x][u.y][u.key][u.s])continue;
        vis[u.x][u.y][u.key][u.s]=1;
        if(mp[u.x][u.y]=='T'&&u.key==m)return u.t;
        for(int i=0;i<4;i++){
            node v=u;
            v.x+=dir[i][0];v.y+=dir[i][1];v.t++;
            if(v.x<0||v.y<0||v.x>=n||v.y>=n||mp[v.x][v.y]=='#')continue;
            char c=mp[v.x][v.y];
            if(c=='S'){
                int b=1<<id[v.x][v.y];
                if(!(v.s&b))v.t++;
                v.s^=b;
            }
            else if(c>='1'&&c<='9'&&c-'0'==v.key+1)v.key++;
            if(!vis[v.x][v.y][v.key][v.s])q.push(v);
        }
    }
    return -1;
}
int main(){
    while(~scanf("%d%d",&n,&m)&&n){
        int cnt=0;
        for(int i=0;i<n;i++){
            scanf("%s",mp[i]);
            for(int j=0;j<n;j++){
                memset(vis[i][j],0,sizeof(vis[i][j]));
                if(mp[i][j]=='K')sx=i,sy=j;
                if(mp[i][j]=='S')id[i][j]=cnt++;
            }
        }
        int ans=bfs();
        if(ans<0)puts("impossible");
        else printf("%d\n",ans);
    }
    return 0;
}
