# 04130 拯救唐僧
from collections import deque
dx=[0,0,1,-1]
dy=[1,-1,0,0]
while True:
    try:
        N,M=map(int,input().split())
    except EOFError:
        break
    if N==0 or M==0:
        break
    a=[]
    for i in range(N):
        a.append(list(input().strip()))
    she={}
    q=deque()
    inq=[[[False]*(M+1) for j in range(N)] for i in range(N)]
    for i in range(N):
        for j in range(N):
            if a[i][j]=='S':
                she[(i,j)]=2**len(she)
            if a[i][j]=='K':
                q.append([i,j,0,0,0])
                inq[i][j][0]=True
    ans=-1
    while len(q)>0:
        x,y,k,s,t=q.popleft()
        if a[x][y]=='S' and s&she[(x,y)]==0:
            q.append([x,y,k,s+she[(x,y)],t+1])  # 杀蛇
            continue
        if a[x][y]=='T' and k==M:
            ans=t
            break
        for i in range(4):
            xx=x+dx[i]
            yy=y+dy[i]
            if 0<=xx<N and 0<=yy<N and a[xx][yy]!='#':
                kk=k
                if a[xx][yy].isdigit() and int(a[xx][yy])==k+1 and k<M:
                    kk=k+1
                if inq[xx][yy][kk]==False:
                    inq[xx][yy][kk]=True
                    q.append([xx,yy,kk,s,t+1])
    if ans==-1:
        print('impossible')
    else:
        print(ans)
