#include<cstdio>
#include<cstring>
#include<queue>
using namespace std;
int n,m;
char mp[120][120];
bool mark[12][120][120];
int d[8]={1,0,-1,0,0,1,0,-1};
struct node{
	int x,y,need,cost;
	int alive[5];
	void init(int i,int j){
		x=i;y=j;need=1;cost=0;
		for(int k=0;k<5;k++)alive[k]=1;
	}
}start;
bool operator<(node a,node b){
	if(a.cost==b.cost)return a.need<b.need;
	return a.cost>b.cost;
}
bool check(node &p){
	return p.x>=0&&p.x<n&&p.y>=0&&p.y<n&&mp[p.x][p.y]!='#';
}
void BFS(){
	priority_queue<node>que;
	que.push(start);
	mark[1][start.x][start.y]=1;
	while(que.size()>0){
		node a=que.top();que.pop();
		if(a.need>m&&mp[a.x][a.y]=='T'){
			printf("%d\n",a.cost);
			return;
		}
		for(int i=0;i<8;i+=2){
			node b=a;
			b.x+=d[i];b.y+=d[i+1];
			if(!check(b))continue;
			char c=mp[b.x][b.y];
			b.cost++;
			if(c>='A'&&c<='E'){
				b.cost+=b.alive[c-'A'];
				b.alive[c-'A']=0;
			}
			else if(b.need<=m&&c=='0'+b.need)b.need++;
			if(mark[b.need][b.x][b.y])continue;
			mark[b.need][b.x][b.y]=1;
			que.push(b);
		}
	}
	printf("impossible\n");
}
int main(){
	while(scanf("%d%d",&n,&m)!=EOF&&n&&m){
		int k=0;
		memset(mark,0,sizeof mark);
		for(int i=0;i<n;i++)scanf("%s",mp[i]);
		for(int i=0;i<n;i++)for(int j=0;j<n;j++){
			if(mp[i][j]=='K')start.init(i,j);
			else if(mp[i][j]=='S')mp[i][j]='A'+k++;
		}
		BFS();
	}
	return 0;
}
