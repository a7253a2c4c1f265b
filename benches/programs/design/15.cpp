#include<iostream>
#include<list>
using namespace std;
const int BIG=99999999;
char Map[103][103];
int Min[103][103][10];
int Sid[103][103];
int n,m,best;
struct Step{
    int i,j,k,t,s;
};
list<Step> L;
void Try(Step p,int di,int dj){
    p.i+=di; p.j+=dj; p.t++;
    if(p.i<1||p.j<1||p.i>n||p.j>n) return;
    char c=Map[p.i][p.j];
    if(c=='#') return;
    if(c=='T'){
        if(p.k==m&&p.t<best) best=p.t;
        return;
    }
    if(c=='S'){
        int b=1<<Sid[p.i][p.j];
        if((p.s&b)!=b){ p.s+=b; p.t++; }
    }
    if(c==p.k+49&&p.k!=m) p.k++;
    if(p.t>=best||p.t>=Min[p.i][p.j][p.k]) return;
    Min[p.i][p.j][p.k]=p.t;
    L.push_back(p);
}
int main(){
    while(cin>>n>>m&&n!=0){
        int num=1;
        best=BIG;
        for(int i=1;i<=n;i++){
            for(int j=1;j<=n;j++){
                cin>>Map[i][j];
                for(int k=0;k<=9;k++) Min[i][j][k]=BIG;
                if(Map[i][j]=='S') Sid[i][j]=num++;
                if(Map[i][j]=='K'){
                    Step p={i,j,0,0,0};
                    L.push_back(p);
                    Min[i][j][0]=0;
                }
            }
        }
        while(!L.empty()){
            Step p=L.front();
            L.pop_front();
            Try(p,0,-1);
            Try(p,0,1);
            Try(p,-1,0);
            Try(p,1,0);
        }
        if(best<BIG) cout<<best<<endl;
        else cout<<"impossible"<<endl;
    }
    return 0;
}
