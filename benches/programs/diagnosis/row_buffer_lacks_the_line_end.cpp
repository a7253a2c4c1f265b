// mistake: fgets is limited to 101 bytes, so a 100-character row leaves its newline to be read as the next row; input breaks when N = 100.
// fix: Read rows with `scanf("%s")`, or give fgets the whole buffer of 103.
// causes: reading, large-maze
#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);++i)
using namespace std;
const int INF=0x3f3f3f3f;
struct P{int x,y,k,s;};
int n,m,kx,ky,tx,ty,sc;
int fx[]={1,0,-1,0},fy[]={0,1,0,-1};
char a[103][103];
int sn[103][103];
int f[100][100][10][32];
bool inq[100][100][10][32];
void spfa(){
	rep(i,n)rep(j,n)rep(k,m+1)rep(s,32)f[i][j][k][s]=INF;
	queue<P> q;
	q.push({kx,ky,0,0});
	f[kx][ky][0][0]=0;
	while(q.size()){
		P p=q.front();q.pop();
		inq[p.x][p.y][p.k][p.s]=0;
		rep(d,4){
			int x=p.x+fx[d],y=p.y+fy[d],k=p.k,s=p.s;
			if(x<0||x>=n||y<0||y>=n||a[x][y]=='#')continue;
			int w=f[p.x][p.y][p.k][p.s]+1;
			if(a[x][y]=='S'&&!(s>>sn[x][y]&1))s|=1<<sn[x][y],++w;
			if(isdigit(a[x][y])&&a[x][y]-'0'==k+1)++k;
			if(w<f[x][y][k][s]){
				f[x][y][k][s]=w;
				if(!inq[x][y][k][s])inq[x][y][k][s]=1,q.push({x,y,k,s});
			}
		}
	}
}
int main(){
	while(~scanf("%d %d",&n,&m)&&n){
		sc=0;
		getchar();
		rep(i,n)fgets(a[i],101,stdin);
		rep(i,n)rep(j,n){
			if(a[i][j]=='K')kx=i,ky=j;
			if(a[i][j]=='T')tx=i,ty=j;
			if(a[i][j]=='S')sn[i][j]=sc++;
		}
		spfa();
		int ans=INF;
		rep(s,1<<sc)ans=min(ans,f[tx][ty][m][s]);
		if(ans==INF)puts("impossible");
		else printf("%d\n",ans);
	}
}
