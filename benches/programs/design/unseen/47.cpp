#include<cstdio>
#include<cstring>
#include<vector>
#include<queue>
#include<functional>
using namespace std;
typedef pair<int,int> pii;
#define MP make_pair
const int V=100010,E=400010,INF=0x3f3f3f3f;
int head[V],to[E],nx[E],cost[E],tot;
int dis[V];
char s[110][110];
int n,m;
inline int ID(int k,int i,int j){return (k*n+i)*n+j;}
void addedge(int u,int v,int w){to[tot]=v;cost[tot]=w;nx[tot]=head[u];head[u]=tot++;}
void link(int k,int i,int j,int x,int y)
{
    if(x<0||x>=n||y<0||y>=n||s[x][y]=='#')return;
    int kk=(k<m&&s[x][y]=='0'+k+1)?k+1:k;
    addedge(ID(k,i,j),ID(kk,x,y),s[x][y]=='S'?2:1);
}
void dijkstra(int src)
{
    priority_queue<pii,vector<pii>,greater<pii> >que;
    dis[src]=0;que.push(MP(0,src));
    while(!que.empty())
    {
        pii p=que.top();que.pop();
        int u=p.second;
        if(p.first>dis[u])continue;
        for(int e=head[u];e!=-1;e=nx[e])
            if(dis[to[e]]>dis[u]+cost[e])
            {
                dis[to[e]]=dis[u]+cost[e];
                que.push(MP(dis[to[e]],to[e]));
            }
    }
}
int main()
{
    while(~scanf("%d%d",&n,&m)&&n&&m)
    {
        for(int i=0;i<n;i++)scanf("%s",s[i]);
        tot=0;
        for(int i=0;i<(m+1)*n*n;i++)head[i]=-1,dis[i]=INF;
        int S=0,T=0;
        //layered graph, layer k = k keys
        for(int i=0;i<n;i++)for(int j=0;j<n;j++)
        {
            if(s[i][j]=='#')continue;
            if(s[i][j]=='K')S=ID(0,i,j);
            if(s[i][j]=='T')T=ID(m,i,j);
            for(int k=0;k<=m;k++)
            {
                link(k,i,j,i,j-1);link(k,i,j,i,j+1);
                link(k,i,j,i-1,j);link(k,i,j,i+1,j);
            }
        }
        dijkstra(S);
        if(dis[T]==INF)printf("impossible\n");
        else printf("%d\n",dis[T]);
    }
    return 0;
}
