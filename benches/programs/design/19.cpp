#include <cstdio>
#include <vector>
#include <array>
using namespace std;
typedef array<int,4> A;
char s[128][128];
int stamp[128][128][10],w[128][128],tc,n,m;
int run(int x0,int y0){
    vector<A> b[3];
    b[0].push_back({x0,y0,0,0});
    for(int t=0;b[0].size()+b[1].size()+b[2].size();t++){
        for(A a:b[t%3]){
            if(stamp[a[0]][a[1]][a[2]]==tc)continue;
            stamp[a[0]][a[1]][a[2]]=tc;
            if(a[2]==m&&s[a[0]][a[1]]=='T')return t;
            for(int d=0;d<4;d++){
                int x=a[0]+(d==0)-(d==1),y=a[1]+(d==2)-(d==3);
                if(x<0||y<0||x==n||y==n||s[x][y]=='#')continue;
                if(s[x][y]=='S'&&!(a[3]&w[x][y]))b[(t+2)%3].push_back({x,y,a[2],a[3]|w[x][y]});
                else b[(t+1)%3].push_back({x,y,a[2]+(a[2]<m&&s[x][y]==a[2]+'1'),a[3]});
            }
        }
        b[t%3].clear();
    }
    return 0;
}
int main(){
    while(scanf("%d%d",&n,&m)==2&&n){
        int x=0,y=0,p=1;
        tc++;
        for(int i=0;i<n;i++){
            scanf("%s",s[i]);
            for(int j=0;s[i][j];j++){
                if(s[i][j]=='K')x=i,y=j;
                if(s[i][j]=='S')w[i][j]=p,p<<=1;
            }
        }
        if(int r=run(x,y))printf("%d\n",r);
        else puts("impossible");
    }
}
