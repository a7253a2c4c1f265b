#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
struct point
{
	int r,c;
	int keys;
	int step;
	bool fighting;
	bool killed[6];
};
char maze[110][110];
int num[110][110];
int flag[110][110][11];
int dir[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
int main()
{
	int N,M;
	while(cin>>N>>M)
	{
		if(N==0&&M==0) break;
		memset(maze,'#',sizeof(maze));
		memset(flag,0,sizeof(flag));
		point s;
		memset(&s,0,sizeof(s));
		int total=0;
		for(int i=1;i<=N;i++)
			for(int j=1;j<=N;j++)
			{
				cin>>maze[i][j];
				if(maze[i][j]=='K')
				{
					s.r=i;
					s.c=j;
				}
				else if(maze[i][j]=='S')
					num[i][j]=++total;
			}
		queue<point> q;
		q.push(s);
		flag[s.r][s.c][0]=1;
		bool ok=false;
		while(!q.empty())
		{
			point now=q.front();
			q.pop();
			if(now.fighting)
			{
				now.fighting=false;
				now.step++;
				q.push(now);
				continue;
			}
			if(maze[now.r][now.c]=='T'&&now.keys==M)
			{
				cout<<now.step<<endl;
				ok=true;
				break;
			}
			for(int k=0;k<4;k++)
			{
				point nxt=now;
				nxt.r+=dir[k][0];
				nxt.c+=dir[k][1];
				nxt.step++;
				char ch=maze[nxt.r][nxt.c];
				if(ch=='#') continue;
				if(ch=='S'&&!nxt.killed[num[nxt.r][nxt.c]])
				{
					nxt.killed[num[nxt.r][nxt.c]]=true;
					nxt.fighting=true;
				}
				if(ch-'0'==nxt.keys+1&&nxt.keys<M) nxt.keys++;
				if(flag[nxt.r][nxt.c][nxt.keys]==0)
				{
					flag[nxt.r][nxt.c][nxt.keys]=1;
					q.push(nxt);
				}
			}
		}
		if(!ok) cout<<"impossible"<<endl;
	}
	return 0;
}
