#include<stdio.h>
#include<string.h>
#define MAX 100500
int qx[MAX],qy[MAX],qk[MAX],qt[MAX],qs[MAX];
char map[101][101];
char book[10][101][101];
int next[4][2]={{1,0},{0,1},{-1,0},{0,-1}};
int prime[5]={2,3,5,7,11};
int p[101][101];
int main()
{
    int n,m,i,j,head,tail,tx,ty,tk,tt,ts,c,ans;
    while(scanf("%d %d",&n,&m)!=EOF)
    {
        if(n==0&&m==0)break;
        memset(book,0,sizeof(book));
        head=0;tail=1;c=0;ans=0;
        for(i=0;i<n;i++)
            scanf("%s",map[i]);
        for(i=0;i<n;i++)
        for(j=0;j<n;j++)
        {
            p[i][j]=1;
            if(map[i][j]=='S')p[i][j]=prime[c++]; /* qs is the product of the killed ones */
            if(map[i][j]=='K')
            {
                qx[0]=i;qy[0]=j;qk[0]=0;qt[0]=0;qs[0]=1;
                book[0][i][j]=1;
            }
        }
        while(head<tail)
        {
            if(map[qx[head]][qy[head]]=='T'&&qk[head]==m)
            {
                ans=qt[head];
                break;
            }
            for(i=0;i<=3;i++)
            {
                tx=qx[head]+next[i][0];
                ty=qy[head]+next[i][1];
                if(tx<0||tx>=n||ty<0||ty>=n)continue;
                if(map[tx][ty]=='#')continue;
                tk=qk[head];ts=qs[head];tt=qt[head]+1;
                if(ts%p[tx][ty]!=0){ts*=p[tx][ty];tt++;}
                if(map[tx][ty]==tk+1+'0'&&tk+1<=m)tk++;
                if(book[tk][tx][ty]==0)
                {
                    book[tk][tx][ty]=1;
                    qx[tail]=tx;qy[tail]=ty;qk[tail]=tk;qt[tail]=tt;qs[tail]=ts;
                    tail++;
                }
            }
            head++;
        }
        if(ans)printf("%d\n",ans);
        else printf("impossible\n");
    }
    return 0;
}
