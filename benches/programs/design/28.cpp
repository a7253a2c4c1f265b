#include <cstdio>
#include <cstring>
typedef unsigned long long u64;
u64 hp[400010];
int sz;
void push(u64 v){
	int i=++sz;
	for(;i>1&&hp[i>>1]>v;i>>=1)hp[i]=hp[i>>1];
	hp[i]=v;
}
u64 pop(){
	u64 r=hp[1],v=hp[sz--];
	int i=1;
	for(int c;(c=i*2)<=sz;i=c){
		if(c<sz&&hp[c+1]<hp[c])c++;
		if(hp[c]>=v)break;
		hp[i]=hp[c];
	}
	hp[i]=v;
	return r;
}
#define PACK(t,x,y,k,s) ((u64)(t)<<32|(x)<<24|(y)<<16|(k)<<8|(s))
char B[104][104],O[104][104];
bool done[104*104*10];
int main(){
	int n,m;
	while(scanf("%d%d",&n,&m)==2&&n){
		int c=0,ans=0;
		sz=0;
		memset(done,0,n*n*10);
		for(int i=0;i<n;i++){
			scanf("%s",B[i]);
			for(int j=0;j<n;j++){
				O[i][j]=B[i][j]=='S'?1<<c++:0;
				if(B[i][j]=='K')push(PACK(0,i,j,0,0));
			}
		}
		while(sz){
			u64 v=pop();
			int t=v>>32,x=v>>24&255,y=v>>16&255,k=v>>8&255,s=v&255;
			int h=(x*n+y)*10+k;
			if(done[h])continue;
			done[h]=1;
			if(k==m&&B[x][y]=='T'){ans=t;break;}
			for(int d=0;d<4;d++){
				int a=x+"1012"[d]-'1',b=y+"0121"[d]-'1';
				if(a<0||b<0||a>=n||b>=n||B[a][b]==35)continue;
				push(PACK(t+1+!!(O[a][b]&~s),a,b,k+(k<m&&B[a][b]==49+k),s|O[a][b]));
			}
		}
		ans?printf("%d\n",ans):puts("impossible");
	}
	return 0;
}
