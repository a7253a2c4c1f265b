#include <iostream>
#include <list>
#include <set>
#include <string>
using namespace std;

struct Zhuangtai {
    int hang;
    int lie;
    int yaoshi;
    int shijian;
    string she;     // "y" or "n" for every snake
};

// keep the list sorted by time
void charu(list<Zhuangtai> & L, Zhuangtai z) {
    list<Zhuangtai>::iterator it = L.end();
    while (it != L.begin()) {
        --it;
        if (it->shijian <= z.shijian) {
            ++it;
            break;
        }
    }
    L.insert(it, z);
}

int main() {
    int n, m;
    while (cin >> n >> m) {
        if (n == 0 && m == 0)
            break;
        string * ditu = new string[n];
        list<Zhuangtai> L;
        set<int> zouguo;
        char bianhao = 'a';
        for (int i = 0; i < n; i++) {
            cin >> ditu[i];
            for (int j = 0; j < n; j++) {
                if (ditu[i][j] == 'S') {
                    ditu[i][j] = bianhao;
                    bianhao++;
                }
                if (ditu[i][j] == 'K') {
                    Zhuangtai z = { i, j, 0, 0, "nnnnn" };
                    L.push_back(z);
                    zouguo.insert(i * 10000 + j * 100);
                }
            }
        }
        int jieguo = -1;
        while (L.empty() == false && jieguo == -1) {
            Zhuangtai z = L.front();
            L.pop_front();
            for (int f = 1; f <= 4; f++) {
                Zhuangtai w = z;
                if (f == 1) w.hang--;
                if (f == 2) w.lie--;
                if (f == 3) w.hang++;
                if (f == 4) w.lie++;
                if (w.hang == -1 || w.hang == n || w.lie == -1 || w.lie == n)
                    continue;
                char ch = ditu[w.hang][w.lie];
                w.shijian++;
                if (ch == '#') {
                    continue;
                }
                else if (ch == 'T') {
                    if (w.yaoshi >= m)
                        jieguo = w.shijian;
                }
                else if (ch >= 'a' && ch < 'e') {
                    if (w.she[ch - 'a'] == 'n') {
                        w.she[ch - 'a'] = 'y';
                        w.shijian++;
                    }
                }
                else if (ch >= '1' && ch <= '9') {
                    if (ch - '0' - w.yaoshi == 1)
                        w.yaoshi++;
                }
                int ma = w.hang * 10000 + w.lie * 100 + w.yaoshi;
                if (zouguo.count(ma) == 0) {
                    zouguo.insert(ma);
                    charu(L, w);
                }
            }
        }
        if (jieguo == -1)
            cout << "impossible" << endl;
        else
            cout << jieguo << endl;
        delete[] ditu;
    }
    return 0;
}
