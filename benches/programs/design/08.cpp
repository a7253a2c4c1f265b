#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> pii;
#define fi first
#define se second

int main(){
    ios::sync_with_stdio(false);
    int n,m;
    while(cin>>n>>m && n){
        string g,row;
        for(int i=0;i<n;i++){ cin>>row; g+=row; }
        int V=n*n, src=g.find('K'), dst=g.find('T');
        vector<int> d(V*(m+1),INT_MAX);
        priority_queue<pii> h;
        d[src]=0;
        h.push(pii(0,src));
        while(!h.empty()){
            pii p=h.top(); h.pop();
            if(-p.fi>d[p.se]) continue;
            int lv=p.se/V, c=p.se%V;
            vector<int> adj;
            if(c>=n) adj.push_back(c-n);
            if(c+n<V) adj.push_back(c+n);
            if(c%n) adj.push_back(c-1);
            if((c+1)%n) adj.push_back(c+1);
            for(int e:adj){
                if(g[e]=='#') continue;
                int to=(lv+(lv<m&&g[e]=='1'+lv))*V+e;
                int w=d[p.se]+(g[e]=='S'?2:1);
                if(w<d[to]){ d[to]=w; h.push(pii(-w,to)); }
            }
        }
        int res=d[m*V+dst];
        if(res==INT_MAX) cout<<"impossible\n";
        else cout<<res<<'\n';
    }
    return 0;
}
