from collections import deque
while 1:
	N,M=[int(v) for v in input().split()]
	if N==0:break
	a=['#'*(N+2)]+['#'+input().strip()+'#' for i in range(N)]+['#'*(N+2)]
	vis=[[[False for k in range(M+1)] for j in range(N+2)] for i in range(N+2)]
	q=deque()
	for i in range(1,N+1):
		if 'K' in a[i]:
			j=a[i].index('K')
			q.append([i,j,0,0,[]])
			vis[i][j][0]=True
	ans=-1
	while q:
		i,j,k,step,dead=q.popleft()
		if a[i][j]=='T' and k==M:
			ans=step
			break
		if a[i][j]=='S' and [i,j] not in dead:
			q.append([i,j,k,step+1,dead+[[i,j]]])
			continue
		for u,v in [[i-1,j],[i+1,j],[i,j-1],[i,j+1]]:
			c=a[u][v]
			if c=='#':continue
			w=k
			if c.isdigit() and int(c)==k+1<=M:w=k+1
			if not vis[u][v][w]:
				vis[u][v][w]=True
				q.append([u,v,w,step+1,dead])
	print(ans if ans>=0 else "impossible")
