#include <bits/stdc++.h>
using namespace std;
struct st{int x,y,k,s,d;};
const int mx[]={1,0,-1,0},my[]={0,1,0,-1};
string a[101];
bool used[10][101][101];
int n,m;
void solve(){
  queue<st> q;
  memset(used,false,sizeof used);
  char c='a';
  for(int i=0;i<n;++i){
    cin>>a[i];
    for(int j=0;j<n;++j)
      if(a[i][j]=='S') a[i][j]=c++;
      else if(a[i][j]=='K') q.push({i,j,0,0,0}),used[0][i][j]=1;
  }
  while(q.size()){
    st f=q.front();q.pop();
    for(int i=0;i<4;++i){
      st t={f.x+mx[i],f.y+my[i],f.k,f.s,f.d+1};
      if(t.x<0||t.x>=n||t.y<0||t.y>=n) continue;
      c=a[t.x][t.y];
      if(c=='#') continue;
      if(c=='T'&&t.k==m){cout<<t.d<<"\n";return;}
      if(islower(c)){
        if(!(t.s>>(c-'a')&1)) t.d++;
        t.s|=1<<(c-'a');
      }else if(isdigit(c)&&c-'1'==t.k&&t.k<m) t.k++;
      if(!used[t.k][t.x][t.y]) used[t.k][t.x][t.y]=1,q.push(t);
    }
  }
  cout<<"impossible\n";
}
int main(){
  while(cin>>n>>m&&n+m) solve();
}
