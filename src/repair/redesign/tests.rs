//! In each source, `«old→new»` marks what the likeliest redesign changes. Only the outline of a solver is needed.

use pretty_assertions::assert_eq;

use super::*;

const CPP: Language = Language::CPlusPlus;

/// The source, and the source as it should become.
fn sides(marked: &str) -> (String, String) {
    let mut parts = marked.split('«');
    let first = parts.next().unwrap().to_owned();
    parts.fold((first.clone(), first), |(before, after), part| {
        let (change, rest) = part.split_once('»').unwrap();
        let (old, new) = change.split_once('→').unwrap();
        (before + old + rest, after + new + rest)
    })
}

/// Returns what it says was wrong.
#[track_caller]
fn assert_first(language: Language, marked: &str) -> String {
    let (before, after) = sides(marked);
    let redesigns = candidates(&before, &[], language).1;
    let first = redesigns.first().expect("a redesign");
    assert_eq!((first.text(&before), first.odds), (after, Odds::Usual));
    Vec::from_iter(first.edits.iter().filter_map(|edit| edit.explanation.clone())).join(" ")
}

#[track_caller]
fn assert_offered(language: Language, marked: &str) {
    let (before, after) = sides(marked);
    let (moves, redesigns) = candidates(&before, &[], language);
    let moved = moves.iter().map(|edit| apply(&before, 0..before.len(), &edit.replacements));
    let texts: Vec<_> = redesigns.iter().map(|redesign| redesign.text(&before)).chain(moved).collect();
    assert!(texts.contains(&after), "{}", texts.join("\n----\n"));
}

#[test]
fn an_array_gains_a_dimension_and_is_cleared_and_read_over_it() {
    let explanation = assert_first(
        CPP,
        "struct P { int x, k, s; };
int d[101][10]«→[32]»;
int main() {
    for (int i = 0; i < n; i++) for (int k = 0; k < 10; k++) «→for (int mask = 0; mask < 32; mask++) »d[i][k]«→[mask]» = -1;
    d[sx][0]«→[0]» = 0;
    while (!q.empty()) {
        P u = q.front(); q.pop();
        for (int i = 0; i < 4; i++) {
            P v = u;
            v.s |= bit[v.x];
            if (d[v.x][v.k]«→[v.s]» == -1) d[v.x][v.k]«→[v.s]» = d[u.x][u.k]«→[u.s]» + 1, q.push(v);
        }
    }
    «→int best = d[tx][m][0];
    for (int mask = 1; mask < 32; mask++)
        if (d[tx][m][mask] != -1 && (best == -1 || d[tx][m][mask] < best)) best = d[tx][m][mask];
    »if («d[tx][m]→best» < 0) puts(none); else print(«d[tx][m]→best»);
}",
    );
    assert_eq!(explanation, "`d` on line 2 did not tell arrivals apart by `u.s`.");
}

#[test]
fn a_helper_and_a_macro_are_given_the_snakes_and_a_queue_in_an_array_grows() {
    assert_first(
        Language::C,
        "#define SEEN(x, k«→, snakes») seen[x][k]«→[snakes]»
struct P { int x, k, s; } q[«100 * 100 * 10→3300000»];
char seen[101][10]«→[64]»;
int fresh(int x, int k«→, int snakes»);
void search(void) {
    for (i = 0; i < n; i++) if (g[i] == 'S') id[i] = ++count;
    memset(seen, 0, 101 * 10«→ * 64»);
    SEEN(sx, 0«→, 0») = 1;
    while (head < tail) {
        struct P u = q[head++];
        if (fresh(u.x, u.k«→, u.s»)) q[tail++] = (struct P){u.x + 1, u.k, u.s | 1 << id[u.x]};
    }
}
int fresh(int x, int k«→, int snakes») { return !SEEN(x, k«→, snakes»)++; }",
    );
}

#[test]
fn four_copies_of_the_step_and_two_tables_are_widened_in_the_authors_spacing() {
    assert_first(
        CPP,
        "#include <bits/stdc++.h>
using namespace std;
struct P{int x,k,s;};
int d[9][9]«→[32]»;bool in[9][9]«→[32]»;
void go(int x,int k,int s,int t){s|=bit[x];if(t<d[x][k]«→[s]»){d[x][k]«→[s]»=t;if(!in[x][k]«→[s]»)in[x][k]«→[s]»=1,q.push({x,k,s});}}
int f(){
  fill(&d[0][0]«→[0]»,&d[0][0]«→[0]»+81«→*32»,INF);
  go(sx,0,0,0);
  while(q.size()){
    P u=q.front();q.pop();in[u.x][u.k]«→[u.s]»=0;
    go(u.x+1,u.k,u.s,d[u.x][u.k]«→[u.s]»+1);
    go(u.x-1,u.k,u.s,d[u.x][u.k]«→[u.s]»+1);
  }
  return «d[tx][m]→*min_element(d[tx][m],d[tx][m]+32)»;
}",
    );
}

#[test]
fn vectors_get_a_factor_and_sets_a_longer_key_or_an_array() {
    let search = |made: &str, test: &str| {
        format!(
            "struct P {{ int x, k, s; }};
void f() {{
    {made}
    while (!q.empty()) {{
        auto [t, x, k, s] = q.top(); q.pop();
        {test}
        q.emplace(t + 1, x + 1, k, s | bit[x]);
    }}
}}"
        )
    };
    for (made, test) in [
        (
            "vector<vector<char>> seen(n, vector<char>(«→(»m + 1«→) * 32»));",
            "if (seen[x][k«→ * 32 + s»]) continue; seen[x][k«→ * 32 + s»] = 1;",
        ),
        ("set<tuple<int, int, int«→, int»>> seen;", "if (!seen.insert({x, y, k«→, s»}).second) continue;"),
        (
            "set<int> seen«→[32]»;",
            "if (seen«→[s]».find(x + k) != seen«→[s]».end()) continue; seen«→[s]».insert(x + k);",
        ),
        ("«→static »int seen[99][10]«→[32]»;", "if (seen[x][k]«→[s]»++) continue;"),
    ] {
        assert_first(CPP, &search(made, test));
    }
}

#[test]
fn flags_and_lists_of_c_plus_plus_are_packed_into_an_index() {
    let search = |member: &str, setup: &str, packing: &str, kill: &str| {
        format!(
            "#include <bits/stdc++.h>
using namespace std;
struct P {{ int x, k; {member}; }};
bool seen[99][10]«→[32]»;
void f() {{
    «→{setup}»while (!q.empty()) {{
        P u = q.top(); q.pop();
        «→int mask = 0;
        {packing};
        »if (seen[u.x][u.k]«→[mask]») continue;
        seen[u.x][u.k]«→[mask]» = true;
        P v = u;
        {kill};
        q.push(v);
    }}
}}"
        )
    };
    let flags = "for (int snake = 0; snake < 5; snake++) if (u.dead[snake]) mask |= 1 << snake";
    assert_first(CPP, &search("bool dead[5]", "", flags, "v.dead[id[v.x]] = true"));
    let listed = "for (auto snake : u.dead) mask |= 1 << numbers.emplace(snake, numbers.size()).first->second";
    let setup = "map<pair<int, int>, int> numbers;\n    ";
    assert_first(CPP, &search("set<pair<int, int>> dead", setup, listed, "v.dead.insert({v.x, 0})"));
    let counted = "for (int snake = 0; snake < u.count; snake++) mask |= 1 << u.dead[snake]";
    assert_first(CPP, &search("int dead[5], count", "", counted, "v.dead[v.count++] = id[v.x]"));
}

#[test]
fn nested_lists_of_python_gain_a_level() {
    assert_first(
        Language::Python,
        "def f():
    best = [[«-1] * (m + 1)→[-1] * 32 for _ in range(m + 1)]» for _ in range(n)]
    q = deque([(sx, 0, 31)])
    best[sx][0]«→[31]» = 0
    while q:
        x, k, alive = q.popleft()
        for nx in (x - 1, x + 1):
            left = alive & ~bit[nx]
            if best[nx][k]«→[left]» < 0:
                best[nx][k]«→[left]» = best[x][k]«→[alive]» + 1
                q.append((nx, k, left))
    return «best[tx][m]→min((time for time in best[tx][m] if time != -1), default=-1)»
",
    );
}

#[test]
fn keys_of_python_gain_the_snakes_in_a_frozen_form() {
    assert_first(
        Language::Python,
        "class State:
    def __init__(self, x, k, dead):
        self.x, self.k, self.dead = x, k, dead
def f():
    best = {(sx, 0«→, frozenset()»): 0}
    while q:
        u = heapq.heappop(q)
        for nx in (u.x - 1, u.x + 1):
            dead = u.dead + [nx]
            key = (nx, u.k«→, frozenset(dead)»)
            if t < best.get(key, INF):
                best[key] = t
                heapq.heappush(q, State(nx, u.k, dead))
    return «best.get((tx, m), -1)→min((time for state, time in best.items() if state[:-1] == (tx, m)), default=-1)»
",
    );
    assert_first(
        Language::Python,
        "«→from collections import defaultdict
»seen = [«False→defaultdict(lambda: False)» for x in range(n)]
while q:
    u = q.get()
    if seen[u[0]]«→[frozenset(u[1])]»: continue
    seen[u[0]]«→[frozenset(u[1])]» = True
    q.put((u[0] + 1, u[1] | {u[0]}))
",
    );
}

#[test]
fn a_plain_queue_keeps_the_best_however_it_gives_its_answer() {
    assert_first(
        CPP,
        "void f() {
    «→int best = -1;
    »while (!q.empty()) {
        P u = q.front(); q.pop();
        if (g[u.x] == 'T') {
            «cout << u.t << endl;
            return;→if (best == -1 || u.t < best) best = u.t;»
        }
        for (int i = 0; i < 4; i++) q.push({u.x + i, u.t + 2});
    }
    «→if (best >= 0) {
        cout << best << endl;
        return;
    }
    »puts(none);
}",
    );
    assert_first(
        Language::Python,
        "«→best = -1
»while q:
    x, t = q.pop(0)
    if g[x] == 'T':
        «print(t)
        break→best = t if best == -1 else min(best, t)»
    for y in near(x):
        q.append((y, t + 2))
«→if best >= 0:
    print(best)
»else:
    print(none)
",
    );
}

#[test]
fn a_plain_queue_can_become_a_priority_queue() {
    assert_offered(
        CPP,
        "struct P {
    int x, t;«→
    bool operator<(const P &other) const { return t > other.t; }»
};
int f() {
    «→priority_»queue<P> q;
    while (!q.empty()) {
        P u = q.«front→top»(); q.pop();
        if (g[u.x] == 'T') return u.t;
        for (int i = 0; i < 4; i++) q.push({u.x + i, u.t + 2});
    }
}",
    );
    assert_offered(
        Language::Python,
        "«→import heapq
»q = «deque([(sx, 0)])→[(0, sx)]»
while q:
    «x, t = q.popleft()→t, x = heapq.heappop(q)»
    if g[x] == 'T':
        exit(t)
        break
    for y in near(x):
        «q.append((y, t + 2))→heapq.heappush(q, (t + 2, y))»
",
    );
}

#[test]
fn a_counter_is_reset_together_with_the_widening_that_needs_it() {
    let explanation = assert_first(
        CPP,
        "int count;
bool seen[99]«→[32]»;
int main() {
    while (cin >> n) {
        «→count = 0;
        »for (int i = 0; i < n; i++) if (g[i] == 'S') bit[i] = 1 << count++;
        while (!q.empty()) {
            auto [x, s] = q.top(); q.pop();
            if (!seen[x]«→[s]»++) q.push({x + 1, s | bit[x]});
        }
    }
}",
    );
    assert_eq!(
        explanation,
        "`count` on line 1 went on counting from the maze before. `seen` on line 2 did not tell arrivals apart by `s`."
    );
}

#[test]
fn what_states_share_is_copied() {
    let search = |step: &str| format!("while q:\n    t, x, dead = heappop(q)\n    for y in near(x):\n        {step}\n");
    assert_first(
        Language::Python,
        &search(
            "«→next_dead = dead.copy()\n        »«dead→next_dead».append(y)\n        heappush(q, (t, y, «dead→next_dead»))",
        ),
    );
    assert_first(
        Language::Python,
        &search(
            "killed = dead\n        «→killed = killed.copy()\n        »killed[y] = 1\n        heappush(q, (t, y, killed))",
        ),
    );
    assert_first(
        CPP,
        "struct P { int x, s; };
void f() {
    while (!q.empty()) {
        P u = q.top(); q.pop();
        for (int i = 0; i < 4; i++) { «→int next_s = u.s; »«u.s→next_s» |= bit[i]; q.push({u.x + i, «u.s→next_s»}); }
    }
}",
    );
}

#[test]
fn a_pop_and_a_mark_move() {
    let search = |body: &str| format!("bool seen[9]; void f() {{ while (!q.empty()) {{ P u = q.top(); {body} }} }}");
    assert_offered(CPP, &search("«→q.pop(); »if (seen[u.x]) continue; seen[u.x] = 1; q.push(u);« q.pop();→»"));
    assert_offered(CPP, &search("«seen[u.x] = 1; →»if (seen[u.x]) continue;«→ seen[u.x] = 1;» q.push(u);"));
}

#[test]
fn nothing_is_suggested_for_a_right_design() {
    for (language, source) in [
        (CPP, include_str!("../../../reference/accepted/fifo.cpp")),
        (CPP, include_str!("../../../reference/accepted/priority_queue.cpp")),
        (Language::C, include_str!("../../../tests/cli/fixtures/repair/right.c")),
        (CPP, include_str!("../../../tests/cli/fixtures/repair/right.cpp")),
        (Language::Python, include_str!("../../../tests/cli/fixtures/repair/right.py")),
    ] {
        let redesigns = candidates(source, &[], language).1;
        assert_eq!(redesigns.iter().find(|it| it.odds == Odds::Usual).map(|it| it.text(source)), None);
    }
}

#[test]
fn a_state_may_stay_in_its_queue_or_behind_a_pointer() {
    assert_first(
        Language::C,
        "struct P { int x, s; } q[99];
int seen[99]«→[32]»;
void f(void) {
    for (; head < tail; head++) {
        for (i = 0; i < 4; i++) {
            if (seen[q[head].x + i]«→[q[head].s]»++) continue;
            q[tail] = q[head];
            q[tail++].s |= bit[i];
        }
    }
}",
    );
    assert_first(
        CPP,
        "struct P { int x, s; };
int seen[99]«→[32]»;
void f() {
    while (!q.empty()) {
        P *u = q.top(); q.pop();
        P v = *u;
        v.s |= bit[v.x];
        if (!seen[v.x]«→[v.s]»++) q.push(new P(v));
    }
}",
    );
}

#[test]
fn a_successor_whose_snakes_are_not_yet_set_is_indexed_by_those_of_the_popped_state() {
    assert_first(
        CPP,
        "struct P { int x, s; } now, next;
int seen[99]«→[32]»;
bool is_new(P a) { return !seen[a.x]«→[now.s]»; }
void f() {
    while (!q.empty()) {
        now = q.top(); q.pop();
        next.x = now.x + 1;
        if (!is_new(next)) continue;
        seen[next.x]«→[now.s]» = 1;
        next.s = now.s | bit[next.x];
        q.push(next);
    }
}",
    );
}

#[test]
fn the_bounds_are_tested_before_a_widened_table_is_read() {
    assert_first(
        CPP,
        "int seen[99]«→[32]»;
void f() {
    while (!q.empty()) {
        auto [x, s] = q.top(); q.pop();
        if («→x >= 0 && x < n && »!seen[x]« && x >= 0 && x < n→[s]» && g[x] != '#') seen[x]«→[s]» = 1, q.push({x + 1, s | bit[x]});
    }
}",
    );
}

#[test]
fn every_redesign_of_any_program_changes_it_even_if_a_line_is_missing() {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/programs/design"));
    for file in files.sort_by_file_name().into_iter().map(Result::unwrap) {
        let Some(language) = Language::of(file.path()) else { continue };
        let whole = std::fs::read_to_string(file.path()).unwrap();
        let lines: Vec<_> = whole.split_inclusive('\n').collect();
        for missing in (0..lines.len()).step_by(25) {
            let source = [&lines[..missing], &lines[missing + 1..]].concat().concat();
            for redesign in candidates(&source, &[], language).1 {
                assert_ne!(redesign.text(&source), source, "{}", file.path().display());
            }
        }
    }
}
