/* measure.c: runs a command, then writes its seconds, CPU seconds and peak KB to stderr.
 *
 * Linux starts a child's peak memory at the size of the process that forked it. Forked from
 * the Python runner, every small interpreter would seem as large as the runner. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static double seconds(struct timeval time)
{
    return time.tv_sec + time.tv_usec / 1e6;
}

int main(int argc, char **argv)
{
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        alarm(20); /* a peer may take quadratic time */
        execvp(argv[1], argv + 1);
        perror(argv[1]);
        _exit(127);
    }

    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
        perror("measure");
        return 1;
    }
    fprintf(stderr, "\n%f %f %ld\n", now() - start,
            seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss);
    return status != 0;
}
