// HDU 5025  BFS + state compression
#include <stdio.h>
#include <string.h>
#include <queue>
#define rep(i,a,b) for(int i=(a);i<(b);i++)
using namespace std;

struct P { short x,y,k,s; int t; };
char g[102][102], id[102][102];
unsigned int been[102][102][10];   // one bit for each of the 32 snake states
const int fx[5]={0,1,0,-1,0};
int n,m;

void solve(P st){
  queue<P> Q;
  Q.push(st);
  been[st.x][st.y][0]=1;
  while(Q.size()){
    P u=Q.front(); Q.pop();
    rep(d,0,4){
      P v=u;
      v.x+=fx[d+1]; v.y+=fx[d]; v.t++;
      if(v.x<0||v.y<0||v.x==n||v.y==n) continue;
      switch(g[v.x][v.y]){
        case '#': continue;
        case 'T':
          if(v.k==m){ printf("%d\n",v.t); return; }
          break;
        case 'S':
          if(~v.s>>id[v.x][v.y]&1) v.s^=1<<id[v.x][v.y], v.t++;
          break;
        case '.': case 'K': break;
        default:
          if(g[v.x][v.y]-49==v.k&&v.k!=m) v.k++;
      }
      if(been[v.x][v.y][v.k]>>v.s&1) continue;
      been[v.x][v.y][v.k]|=1u<<v.s;
      Q.push(v);
    }
  }
  printf("impossible\n");
}

int main(){
  while(scanf("%d %d",&n,&m)==2&&n){
    P st={0,0,0,0,0};
    int c=0;
    rep(i,0,n) scanf("%s",g[i]);
    rep(i,0,n) rep(j,0,n){
      rep(k,0,10) been[i][j][k]=0;
      if(g[i][j]=='S') id[i][j]=c++;
      if(g[i][j]=='K') st.x=i,st.y=j;
    }
    solve(st);
  }
}
