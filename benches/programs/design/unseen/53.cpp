#include<cstdio>
#include<algorithm>
#define ll long long
#define For(i,l,r) for(int i=l;i<=r;++i)
const int N=103,inf=1<<10;
const int X[]={1,0,-1,0},Y[]={0,1,0,-1};
int n,m,sz,ex,ey,f[N][N][10],b[N][N];
char c[N][N];
ll h[500005];
inline void push(int d,int x,int y,int k,int s){
	int i=++sz;h[i]=(ll)d<<32|x<<24|y<<16|k<<8|s;
	for(;i>1&&h[i]<h[i>>1];i>>=1)std::swap(h[i],h[i>>1]);
}
inline ll pop(){
	ll r=h[1];h[1]=h[sz--];
	for(int i=1,j;(j=i<<1)<=sz;i=j){
		if(j<sz&&h[j+1]<h[j])++j;
		if(h[i]<=h[j])break;
		std::swap(h[i],h[j]);
	}
	return r;
}
void work(){
	int t=0;sz=0;
	For(i,1,n)scanf("%s",c[i]+1);
	For(i,1,n)For(j,1,n){
		For(k,0,m)f[i][j][k]=inf;
		b[i][j]=c[i][j]=='S'?1<<t++:0;
		if(c[i][j]=='K')f[i][j][0]=0,push(0,i,j,0,0);
		if(c[i][j]=='T')ex=i,ey=j;
	}
	while(sz){
		ll u=pop();
		int d=u>>32,x=u>>24&255,y=u>>16&255,k=u>>8&255,s=u&255;
		if(d!=f[x][y][k])continue;
		For(i,0,3){
			int p=x+X[i],q=y+Y[i];
			if(!p||!q||p>n||q>n||c[p][q]==35)continue;
			int K=k+(k<m&&c[p][q]==49+k),S=s|b[p][q],D=d+1+(S>s);
			if(D<f[p][q][K])push(f[p][q][K]=D,p,q,K,S);
		}
	}
	int ans=f[ex][ey][m];
	ans<inf?printf("%d\n",ans):puts("impossible");
}
int main(){
	while(scanf("%d%d",&n,&m)>0&&n)work();
	return 0;
}
