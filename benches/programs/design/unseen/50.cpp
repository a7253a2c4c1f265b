#include <iostream>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

int n,m;
char Map[105][105];
int sid[105][105];
bool used[105][105][32];
int mx[4]={0,0,1,-1},my[4]={1,-1,0,0};

class Wukong{
public:
    int x,y,st,tm;
};
struct cmp{
    bool operator()(const Wukong &a,const Wukong &b){ return a.tm>b.tm; }
};
Wukong me;

//walk to the character ch
bool walkTo(char ch){
    for(int i=1;i<=n;i++) memset(used[i],0,sizeof used[i]);
    priority_queue<Wukong,vector<Wukong>,cmp> h;
    h.push(me);
    while(!h.empty()){
        Wukong f=h.top(); h.pop();
        if(used[f.x][f.y][f.st]) continue;
        used[f.x][f.y][f.st]=true;
        if(Map[f.x][f.y]==ch){
            me=f;
            return true;
        }
        for(int i=0;i<4;i++){
            Wukong g=f;
            g.x=f.x+mx[i]; g.y=f.y+my[i]; g.tm=f.tm+1;
            if(g.x>=1&&g.x<=n&&g.y>=1&&g.y<=n&&Map[g.x][g.y]!='#'){
                if(Map[g.x][g.y]=='S'&&(g.st>>sid[g.x][g.y])%2==0){
                    g.st+=1<<sid[g.x][g.y];
                    g.tm++;
                }
                if(!used[g.x][g.y][g.st]) h.push(g);
            }
        }
    }
    return false;
}

int main(){
    while(cin>>n>>m&&n+m){
        int num=0;
        for(int i=1;i<=n;i++){
            for(int j=1;j<=n;j++){
                cin>>Map[i][j];
                if(Map[i][j]=='K'){ me.x=i; me.y=j; me.st=0; me.tm=0; }
                if(Map[i][j]=='S'){ sid[i][j]=num; num++; }
            }
        }
        bool ok=true;
        for(int i=1;i<=m&&ok;i++) ok=walkTo(i+'0');
        if(ok&&walkTo('T')) cout<<me.tm<<endl;
        else cout<<"impossible"<<endl;
    }
    return 0;
}
