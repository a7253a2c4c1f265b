/* Runs a program once for each wanted edit. switch.rs describes the orders and the replies.
 *
 * The program starts unedited. When it first reaches a site, it forks once for each edit there, and
 * waits. So what comes before the site is done once, and a site that is never reached costs nothing.
 *
 * This is C89 and C++98, since it is built with the program's own flags.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#define OUTPUT_LIMIT_BYTES (1 << 19)
/* Forks share the offsets of open files. No solver opens more than these. */
#define FILES 16
/* Each fork makes the unedited program copy its pages again. */
#define UNEDITED_LIMIT_FACTOR 3

/* The program may have an `open` or a `write` of its own, which the linker would prefer. */
#define SYSTEM(name) (dlsym(RTLD_NEXT, #name) ? (__typeof__(&name))dlsym(RTLD_NEXT, #name) : &name)

/* With an initial value, these lie before the program's arrays, out of the way of an overflow. */
int mazediff_edit = -1;
static char wanted[MAZEDIFF_EDITS + 1] = {1}, reached[MAZEDIFF_EDITS + 2] = {1};
static long limit_us = -1, wait_seconds = -1, output_bytes = -1;
static int replies = -1, output = -1;

static void limit_cpu(long microseconds) {
    struct itimerval timer = {{0, 0}, {0, 0}};
    timer.it_value.tv_sec = microseconds / 1000000;
    timer.it_value.tv_usec = microseconds % 1000000;
    SYSTEM(setitimer)(ITIMER_PROF, &timer, NULL);
}

static void reply(pid_t child) {
    int status = -1;
    struct rusage usage;
    char *written = (char *)malloc(output_bytes);
    long cpu_us, length;
    SYSTEM(wait4)(child, &status, 0, &usage);
    cpu_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000L + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    length = SYSTEM(pread)(output, written, output_bytes, 0);
    SYSTEM(dprintf)(replies, "%d %ld %ld\n", status, cpu_us, length);
    SYSTEM(write)(replies, written, length);
    free(written);
}

/* Returns in the fork at once, and in the unedited program when the fork has ended. */
static void branch(int edit) {
    off_t offsets[FILES], length;
    pid_t child;
    int file;
    for (file = 0; file < FILES; file++) offsets[file] = SYSTEM(lseek)(file, 0, SEEK_CUR);
    length = SYSTEM(lseek)(output, 0, SEEK_END);
    SYSTEM(dprintf)(replies, "%d ", edit);
    child = SYSTEM(fork)();
    if (child == 0) {
        mazediff_edit = edit;
        limit_cpu(limit_us);
        SYSTEM(alarm)(wait_seconds);
        return;
    }
    reply(child);
    SYSTEM(ftruncate)(output, length);
    for (file = 0; file < FILES; file++) SYSTEM(lseek)(file, offsets[file], SEEK_SET);
}

/* Whether the edit of this process is one of a site's. */
int mazediff_reach(int first, int last) {
    if (mazediff_edit == 0 && !reached[first]) {
        struct itimerval stopped = {{0, 0}, {0, 0}}, left;
        int edit;
        SYSTEM(setitimer)(ITIMER_PROF, &stopped, &left);
        for (edit = first; edit <= last && mazediff_edit == 0; edit++) {
            reached[edit] = 1;
            if (wanted[edit]) branch(edit);
        }
        if (mazediff_edit == 0) SYSTEM(setitimer)(ITIMER_PROF, &left, NULL);
    }
    return first <= mazediff_edit && mazediff_edit <= last;
}

/* Runs before the program's own constructors, which may hold sites. */
__attribute__((constructor(101))) static void serve(void) {
    struct rlimit file_size = {OUTPUT_LIMIT_BYTES, OUTPUT_LIMIT_BYTES};
    char *orders = getenv("MAZEDIFF_ORDERS");
    pid_t child;
    limit_us = strtol(orders, &orders, 10);
    wait_seconds = strtol(orders, &orders, 10);
    output_bytes = strtol(orders, &orders, 10);
    while (*orders) wanted[strtol(orders, &orders, 10)] = 1;
    replies = SYSTEM(dup)(1);
    output = SYSTEM(open)(getenv("MAZEDIFF_OUTPUT"), O_RDWR | O_CREAT, 0600);
    SYSTEM(dup2)(output, 1);
    SYSTEM(dup2)(SYSTEM(open)("/dev/null", O_WRONLY), 2);
    SYSTEM(setrlimit)(RLIMIT_FSIZE, &file_size);
    child = SYSTEM(fork)();
    if (child != 0) {
        siginfo_t ended;
        /* Its reply comes after those of its forks. */
        SYSTEM(waitid)(P_PID, child, &ended, WEXITED | WNOWAIT);
        SYSTEM(dprintf)(replies, "0 ");
        reply(child);
        SYSTEM(unlink)(getenv("MAZEDIFF_OUTPUT"));
        _exit(0);
    }
    mazediff_edit = 0;
    limit_cpu(limit_us * UNEDITED_LIMIT_FACTOR);
    /* A fork keeps only one thread, so a program with threads forks before it has any. */
    if (MAZEDIFF_HAS_THREADS) mazediff_reach(1, MAZEDIFF_EDITS);
}

#ifdef __cplusplus
extern "C" {
#endif
/* Nobody reads a sanitizer's report here, and naming its frames takes longer than many runs. */
const char *__asan_default_options(void) { return "symbolize=0"; }
const char *__ubsan_default_options(void) { return "symbolize=0"; }
#ifdef __cplusplus
}
#endif
