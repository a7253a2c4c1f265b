#include <cstdio>
#include <cstring>
#include <algorithm>
#include <queue>
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define CLR(a,v) memset(a,v,sizeof(a))
#define INF 0x3f3f3f3f
#define IN(x,y) (x>=1&&x<=n&&y>=1&&y<=n)
using namespace std;
const int maxn=105;
int n,m,sx,sy,ex,ey,tot;
int dp[maxn][maxn][10],bit[maxn][maxn];
char s[maxn][maxn];
int fx[]={0,0,1,-1},fy[]={1,-1,0,0};
struct P{int x,y,k,st,w;}u,v;
void spfa()
{
	queue<P>Q;
	CLR(dp,0x3f);
	u.x=sx;u.y=sy;u.k=u.st=u.w=0;
	dp[sx][sy][0]=0;
	Q.push(u);
	while(!Q.empty())
	{
		u=Q.front();Q.pop();
		rep(i,0,3)
		{
			v=u;v.x+=fx[i];v.y+=fy[i];v.w++;
			if(!IN(v.x,v.y)||s[v.x][v.y]=='#')continue;
			if(bit[v.x][v.y]&~v.st)v.w++,v.st|=bit[v.x][v.y];
			if(s[v.x][v.y]-48==v.k+1)v.k=min(m,v.k+1);
			if(v.w<dp[v.x][v.y][v.k])
			{
				dp[v.x][v.y][v.k]=v.w;
				Q.push(v);
			}
		}
	}
}
int main()
{
	while(~scanf("%d%d",&n,&m)&&(n||m))
	{
		tot=0;CLR(bit,0);
		rep(i,1,n)scanf("%s",s[i]+1);
		rep(i,1,n)rep(j,1,n)
		{
			if(s[i][j]=='K')sx=i,sy=j;
			if(s[i][j]=='T')ex=i,ey=j;
			if(s[i][j]=='S')bit[i][j]=1<<tot++;
		}
		spfa();
		int ans=dp[ex][ey][m];
		if(ans==INF)puts("impossible");
		else printf("%d\n",ans);
	}
	return 0;
}
