// mistake: The circular queue has only 10000 slots, so a wide search overwrites states that are still waiting.
// fix: Size the queue for all cells, key counts and snake masks.
// causes: queue-too-small, large-maze
#include <stdio.h>
#include <string.h>
#define QS 10000
int n,m,head,tail,qu[QS];
int f[10000][10][32];
char s[10010],in[3200000];
int sn[10000];
void relax(int p,int k,int z,int t)
{
    int id;
    if(s[p]=='#') return;
    if(s[p]=='S'&&(z&sn[p])==0) {z+=sn[p];t++;}
    if(s[p]==k+49) k++;
    if(f[p][k][z]!=-1&&f[p][k][z]<=t) return;
    f[p][k][z]=t;
    id=p*320+k*32+z;
    if(!in[id]) {in[id]=1;qu[tail]=id;tail=(tail+1)%QS;}
}
int main()
{
    int i,b,p,k,z,t,goal,ans;
    while(scanf("%d%d",&n,&m)==2&&n!=0)
    {
        for(i=0;i<n;i++) scanf("%s",s+i*n);
        memset(f,-1,sizeof(f[0])*n*n);
        for(i=0,b=1;i<n*n;i++)
            if(s[i]=='S') {sn[i]=b;b*=2;}
        goal=strchr(s,'T')-s;
        head=tail=0;
        relax(strchr(s,'K')-s,0,0,0);
        while(head!=tail)
        {
            i=qu[head];head=(head+1)%QS;in[i]=0;
            p=i/320;k=i%320/32;z=i%32;t=f[p][k][z]+1;
            if(p%n>0) relax(p-1,k,z,t);
            if(p%n<n-1) relax(p+1,k,z,t);
            if(p/n>0) relax(p-n,k,z,t);
            if(p/n<n-1) relax(p+n,k,z,t);
        }
        ans=-1;
        for(z=0;z<32;z++)
            if(f[goal][m][z]!=-1&&(ans==-1||f[goal][m][z]<ans)) ans=f[goal][m][z];
        if(ans==-1) printf("impossible\n");
        else printf("%d\n",ans);
    }
    return 0;
}
