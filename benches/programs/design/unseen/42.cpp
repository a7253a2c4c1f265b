#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
struct Pos{
	int r,c,keys;
	unsigned char killed;
	int t;
	bool fighting;
	Pos(int rr,int cc,int kk,int ss,int tt,bool f):r(rr),c(cc),keys(kk),killed(ss),t(tt),fighting(f){}
};
char maze[110][110];
int number[110][110];
int flag[110][110][11];
int dr[]={-1,1,0,0};
int dc[]={0,0,-1,1};
int N,M,total;
int main(){
	while(cin>>N>>M){
		if(N==0&&M==0) break;
		memset(maze,'#',sizeof(maze));
		memset(flag,0,sizeof(flag));
		queue<Pos> q;
		for(int i=1;i<=N;++i)
			for(int j=1;j<=N;++j){
				cin>>maze[i][j];
				if(maze[i][j]=='K'){
					q.push(Pos(i,j,0,0,0,false));
					flag[i][j][0]=1;
				}
				else if(maze[i][j]=='S')
					number[i][j]=total++;
			}
		bool saved=false;
		while(!q.empty()){
			Pos p=q.front();q.pop();
			if(p.fighting){//打蛇，原地多待一分钟
				q.push(Pos(p.r,p.c,p.keys,p.killed,p.t+1,false));
				continue;
			}
			if(maze[p.r][p.c]=='T'&&p.keys>=M){
				cout<<p.t<<endl;
				saved=true;
				break;
			}
			for(int d=0;d<4;++d){
				int r=p.r+dr[d],c=p.c+dc[d];
				if(maze[r][c]=='#') continue;
				int k=p.keys,s=p.killed;
				if(isdigit(maze[r][c])&&maze[r][c]-'0'==k+1) k++;
				if(maze[r][c]=='S') s|=1<<number[r][c];
				if(!flag[r][c][k]){
					flag[r][c][k]=1;
					q.push(Pos(r,c,k,s,p.t+1,s!=p.killed));
				}
			}
		}
		if(!saved) cout<<"impossible"<<endl;
	}
	return 0;
}
