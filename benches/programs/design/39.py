from heapq import *
def f(n,m):
    G=[input().strip() for _ in range(n)]
    D=[[[10**9]*9 for _ in G] for _ in G]
    H=[(0,0,i,r.find('K'),()) for i,r in enumerate(G) if 'K' in r]
    while H:
        d,k,i,j,S=heappop(H)
        if G[i][j]=='T' and k==m:return d
        for I,J in((i+1,j),(i-1,j),(i,j+1),(i,j-1)):
            if not(n>I>=0<=J<n):continue
            c=G[I][J]
            if c=='#':continue
            e,K,R=d+1,k,S
            if c=='S' and (I,J) not in S:e+=1;R=S+((I,J),)
            if k<m and ord(c)-49==k:K+=1
            if e<D[I][J][K]:
                D[I][J][K]=e
                heappush(H,(e,K,I,J,R))
    return 'impossible'
for line in iter(input,None):
    n,m=map(int,line.split())
    if n<1:break
    print(f(n,m))
