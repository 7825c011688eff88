// Measures whole checks, as a process, on pairs that it generates and has a real pass optimise.
//
//   bench_checks ASSAY OPT
#include <glib.h>
#include <glib/gstdio.h>
#include <stdio.h>

enum {
    RUNS = 5,
    SLOTS = 64,
    SEED = 1
};

typedef void (*Generator)(GString *code, unsigned size, GRand *random);

// The first rung settles this one.
static void generate_scaling(GString *code, unsigned size, GRand *random) {
    g_string_append_printf(code,
                           "define i32 @f(i32 %%x) {\n  %%r = mul i32 %%x, %u\n  ret i32 %%r\n}\n",
                           size << g_rand_int_range(random, 1, 8));
}

static void generate_local_accesses(GString *code, unsigned size, GRand *random) {
    g_string_append_printf(code, "define i32 @f(i32 %%x, i32 %%v0) {\n  %%a = alloca [%d x i32]\n",
                           SLOTS);
    for (unsigned i = 0; i < SLOTS; i++)
        g_string_append_printf(
            code,
            "  %%p%u = getelementptr inbounds i32, ptr %%a, i64 %u\n  store i32 %%x, ptr %%p%u\n",
            i, i, i);
    unsigned steps = (size - SLOTS) / 2;
    for (unsigned i = 1; i <= steps; i++) {
        g_string_append_printf(code, "  %%l%u = load i32, ptr %%p%d\n", i,
                               g_rand_int_range(random, 0, SLOTS));
        g_string_append_printf(code, "  %%v%u = %s i32 %%l%u, %%v%u\n", i,
                               g_rand_boolean(random) ? "add" : "xor", i, i - 1);
        g_string_append_printf(code, "  store i32 %%v%u, ptr %%p%d\n", i,
                               g_rand_int_range(random, 0, SLOTS));
    }
    g_string_append_printf(code, "  ret i32 %%v%u\n}\n", steps);
}

static void generate_switch(GString *code, unsigned size, GRand *random) {
    g_string_append(code, "target triple = \"x86_64-unknown-linux-gnu\"\n"
                          "define i32 @f(i32 %x) {\nentry:\n  switch i32 %x, label %done [\n");
    for (unsigned i = 0; i < size; i++)
        g_string_append_printf(code, "    i32 %u, label %%case%u\n", i, i);
    g_string_append(code, "  ]\n");
    for (unsigned i = 0; i < size; i++)
        g_string_append_printf(code, "case%u:\n  br label %%done\n", i);
    g_string_append(code, "done:\n  %r = phi i32 [ 0, %entry ]");
    for (unsigned i = 0; i < size; i++)
        g_string_append_printf(code, ", [ %d, %%case%u ]", g_rand_int_range(random, 1, 10000), i);
    g_string_append(code, "\n  ret i32 %r\n}\n");
}

static const struct {
    const char *title, *passes;
    Generator generate;
    unsigned size;
} BENCHMARKS[] = {
    {"one multiplication", "instcombine", generate_scaling, 1},
    {"2,000 local accesses", "sroa", generate_local_accesses, 2000},
    {"20,000 local accesses", "sroa", generate_local_accesses, 20000},
    {"1,000-case switch", "simplifycfg<switch-to-lookup>", generate_switch, 1000},
};

static gboolean succeeds(const char *const *command) {
    int status;
    g_autoptr(GError) error = NULL;
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    if (g_spawn_sync(NULL, (char **)command, NULL, flags, NULL, NULL, NULL, NULL, &status,
                     &error) &&
        g_spawn_check_wait_status(status, &error))
        return TRUE;
    fprintf(stderr, "%s: %s\n", command[0], error->message);
    return FALSE;
}

// The least of a few runs, in milliseconds; negative unless the pair is proved.
static double time_check(const char *assay, const char *source, const char *target) {
    gint64 least = G_MAXINT64;
    for (int run = 0; run < RUNS; run++) {
        gint64 start = g_get_monotonic_time();
        if (!succeeds((const char *[]){assay, "check", source, target, NULL}))
            return -1;
        least = MIN(least, g_get_monotonic_time() - start);
    }
    return (double)least / 1000;
}

static gboolean measure(size_t index, const char *assay, const char *opt, const char *folder) {
    g_autofree char *source = g_build_filename(folder, "source.ll", NULL),
                    *target = g_build_filename(folder, "target.ll", NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GString) code = g_string_new(NULL);
    BENCHMARKS[index].generate(code, BENCHMARKS[index].size, random);
    gboolean made = g_file_set_contents(source, code->str, (gssize)code->len, NULL) &&
                    succeeds((const char *[]){opt, "-S", "-passes", BENCHMARKS[index].passes,
                                              source, "-o", target, NULL});
    double time = made ? time_check(assay, source, target) : -1;
    if (time >= 0)
        printf("%-24s %-32s proved in %8.1f ms\n", BENCHMARKS[index].title,
               BENCHMARKS[index].passes, time);
    g_remove(source);
    g_remove(target);
    return time >= 0;
}

int main(int argc, char **argv) {
    g_autofree char *folder = argc == 3 ? g_dir_make_tmp("assay-bench-XXXXXX", NULL) : NULL;
    if (!folder) {
        fprintf(stderr,
                argc == 3 ? "cannot make a temporary folder\n" : "usage: bench_checks ASSAY OPT\n");
        return 2;
    }
    gboolean all_proved = TRUE;
    for (size_t i = 0; i < G_N_ELEMENTS(BENCHMARKS); i++)
        all_proved &= measure(i, argv[1], argv[2], folder);
    g_rmdir(folder);
    return !all_proved;
}
