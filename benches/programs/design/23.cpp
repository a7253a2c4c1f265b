#include<stdio.h>
#include<string.h>
struct note
{
    int x;
    int y;
    int key;
    int kill;
    int s;
};
struct note que[200010];
char e[105][105];
char v[105][105][10][2];
int main()
{
    int nx[4]={1,0,-1,0},ny[4]={0,1,0,-1};
    int n,m,i,j,f,r,flag;
    struct note t;
    while(scanf("%d %d",&n,&m)==2)
    {
        if(n==0&&m==0)break;
        memset(v,0,sizeof(v));
        memset(&que[1],0,sizeof(t));
        for(i=0;i<n;i++)
            scanf("%s",e[i]);
        for(i=0;i<n;i++)
            for(j=0;j<n;j++)
                if(e[i][j]=='K')
                {
                    que[1].x=i;
                    que[1].y=j;
                    v[i][j][0][0]=1;
                }
        f=1;r=2;flag=0;
        while(f<r&&flag==0)
        {
            for(i=0;i<4;i++)
            {
                t=que[f];
                t.x=t.x+nx[i];
                t.y=t.y+ny[i];
                t.s=t.s+1;
                if(t.x<0||t.x>=n||t.y<0||t.y>=n||e[t.x][t.y]=='#')
                    continue;
                if(e[t.x][t.y]=='S'&&t.kill==0)
                {
                    t.kill=1;
                    t.s=t.s+1;
                }
                if(t.key<m&&e[t.x][t.y]-'0'==t.key+1)
                    t.key=t.key+1;
                if(e[t.x][t.y]=='T'&&t.key==m)
                {
                    flag=t.s;
                    break;
                }
                if(v[t.x][t.y][t.key][t.kill]==0)
                {
                    v[t.x][t.y][t.key][t.kill]=1;
                    que[r++]=t;
                }
            }
            f++;
        }
        if(flag)printf("%d\n",flag);
        else printf("impossible\n");
    }
    return 0;
}
