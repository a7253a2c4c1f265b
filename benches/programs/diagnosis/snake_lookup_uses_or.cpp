// mistake: The snake lookup joins the row and column tests with OR, so snakes sharing a row or column can be taken for the same snake.
// fix: Join the two tests with AND.
// causes: unpaid-fight
#include <cstdio>
#include <queue>
#include <algorithm>
#define rep(i,n) for(int i=0;i<(n);++i)
using namespace std;
const int INF=0x3f3f3f3f,dx[]={1,-1,0,0},dy[]={0,0,1,-1};
int n,m,c,px[8],py[8],d[1<<23];
bool inq[1<<23];
char g[128][128];
inline int enc(int x,int y,int k,int s){return x<<16|y<<9|k<<5|s;}
int snake(int x,int y){
	rep(i,c) if(px[i]==x||py[i]==y) return i;
	return -1;
}
int main(){
	while(scanf("%d %d",&n,&m)==2&&n+m){
		int S=0,tx=0,ty=0; c=0;
		rep(i,n) scanf("%s",g[i]);
		rep(i,n) rep(j,n){
			if(g[i][j]=='K') S=enc(i,j,0,0);
			if(g[i][j]=='T') tx=i,ty=j;
			if(g[i][j]=='S') px[c]=i,py[c++]=j;
		}
		rep(i,n) rep(j,n) rep(k,m+1) rep(s,1<<c) d[enc(i,j,k,s)]=INF,inq[enc(i,j,k,s)]=0;
		queue<int> q; q.push(S); d[S]=0; inq[S]=1;
		while(!q.empty()){
			int u=q.front(); q.pop(); inq[u]=0;
			rep(i,4){
				int x=(u>>16)+dx[i],y=(u>>9&127)+dy[i],k=u>>5&15,s=u&31,w=1;
				if(x<0||x>=n||y<0||y>=n||g[x][y]=='#') continue;
				if(g[x][y]=='S'){
					int b=snake(x,y);
					if(~s>>b&1) s|=1<<b,++w;
				}
				if(g[x][y]-'1'==k) ++k;
				int v=enc(x,y,k,s);
				if(d[u]+w<d[v]){
					d[v]=d[u]+w;
					if(!inq[v]) inq[v]=1,q.push(v);
				}
			}
		}
		int r=INF;
		rep(s,1<<c) r=min(r,d[enc(tx,ty,m,s)]);
		r==INF?puts("impossible"):printf("%d\n",r);
	}
}
