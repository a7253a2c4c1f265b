// mistake: The comparison leaves out the snakes' minutes while the assignment includes them, so a better answer can be overwritten by a worse one.
// fix: Compare `d+num<res`.
// causes: none
#include<stdio.h>
#include<string.h>
#include<queue>
using namespace std;
int n,m,tot,bx,by;
int px[8],py[8];
char mp[111][111];
int dis[10][101][101];
int mv[5]={0,1,0,-1,0};
struct node{int k,x,y;};
int bfs()
{
    memset(dis,-1,sizeof(dis));
    queue<node>que;
    que.push({0,bx,by});
    dis[0][bx][by]=0;
    while(!que.empty())
    {
        node h=que.front();que.pop();
        if(h.k==m&&mp[h.x][h.y]=='T')return dis[h.k][h.x][h.y];
        for(int i=0;i<4;i++)
        {
            int xx=h.x+mv[i],yy=h.y+mv[i+1],kk=h.k;
            if(xx<0||yy<0||xx>=n||yy>=n||mp[xx][yy]=='#')continue;
            if(mp[xx][yy]==kk+'1')kk++;
            if(dis[kk][xx][yy]!=-1)continue;
            dis[kk][xx][yy]=dis[h.k][h.x][h.y]+1;
            que.push({kk,xx,yy});
        }
    }
    return -1;
}
int main()
{
    while(scanf("%d%d",&n,&m)!=EOF)
    {
        if(n+m==0)break;
        tot=0;
        for(int i=0;i<n;i++)scanf("%s",mp[i]);
        for(int i=0;i<n;i++)
            for(int j=0;j<n;j++)
            {
                if(mp[i][j]=='K'){bx=i;by=j;}
                if(mp[i][j]=='S'){px[tot]=i;py[tot]=j;tot++;}
            }
        int res=-1;
        for(int st=0;st<(1<<tot);st++)
        {
            int num=0;
            for(int i=0;i<tot;i++)
            {
                if(st&(1<<i)){mp[px[i]][py[i]]='.';num++;}
                else mp[px[i]][py[i]]='#';
            }
            int d=bfs();
            if(d==-1)continue;
            if(res==-1||d<res)res=d+num;
        }
        if(res==-1)printf("impossible\n");
        else printf("%d\n",res);
    }
    return 0;
}
