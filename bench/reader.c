// Measures how fast LLVM's text is read and verified.
//
//   bench_reader [FILE...]
//
// Without files it makes two modules of its own: dense code, and code with debug information.
#include "ir/llvm/reader.h"
#include "ir/verify.h"

#include <stdio.h>
#include <time.h>

enum {
    GENERATED_BYTES = 20 * 1000 * 1000,
    BLOCKS = 12,
    RUNS = 5
};

typedef struct {
    GString *code, *metadata;
    GRand *random;
    bool debug;
    unsigned nodes;
} Generator;

static void end_line(Generator *g) {
    if (g->debug) {
        g_string_append_printf(g->code, ", !dbg !%u", ++g->nodes);
        g_string_append_printf(g->metadata, "!%u = !DILocation(line: %u, column: %d, scope: !0)\n",
                               g->nodes, g->nodes / 4, g_rand_int_range(g->random, 1, 80));
    }
    g_string_append_c(g->code, '\n');
}

static void generate_block(Generator *g, unsigned b) {
    static const char *const operations[] = {"add nsw", "mul", "xor", "shl nuw", "and", "sub"};
    GString *code = g->code;
    g_string_append_printf(code, "\nbody%u:\n", b);
    g_string_append_printf(code, "  %%index%u = phi i64 [ 0, %%body%u ], [ %%next%u, %%body%u ]", b,
                           b - 1, b, b);
    end_line(g);
    g_string_append_printf(
        code,
        "  %%field%u = getelementptr inbounds %%struct.item, ptr %%items, i64 %%index%u, i32 1", b,
        b);
    end_line(g);
    g_string_append_printf(code, "  %%old%u = load i32, ptr %%field%u, align 4", b, b);
    end_line(g);
    g_string_append_printf(code, "  %%new%u = %s i32 %%old%u, %d", b,
                           operations[g_rand_int_range(g->random, 0, G_N_ELEMENTS(operations))], b,
                           g_rand_int_range(g->random, 1, 32));
    end_line(g);
    g_string_append_printf(
        code, "  %%call%u = tail call i32 @visit(ptr noundef %%field%u, i32 noundef %%new%u) #0", b,
        b, b);
    end_line(g);
    g_string_append_printf(code, "  store i32 %%call%u, ptr %%field%u, align 4", b, b);
    end_line(g);
    g_string_append_printf(code, "  %%next%u = add nuw nsw i64 %%index%u, 1", b, b);
    end_line(g);
    g_string_append_printf(code, "  %%done%u = icmp eq i64 %%next%u, %%count", b, b);
    end_line(g);
    g_string_append_printf(code, "  br i1 %%done%u, label %%body%u, label %%body%u", b, b + 1, b);
    end_line(g);
}

static GString *generate(bool debug) {
    Generator g = {g_string_new("%struct.item = type { ptr, i32, [4 x i8] }\n"
                                "declare i32 @visit(ptr, i32)\n"
                                "attributes #0 = { nounwind willreturn }\n"),
                   g_string_new("!0 = distinct !DISubprogram(name: \"f\")\n"),
                   g_rand_new_with_seed(1), debug, 0};
    for (unsigned f = 0; g.code->len + g.metadata->len < GENERATED_BYTES; f++) {
        g_string_append_printf(g.code,
                               "\ndefine void @f%u(ptr noundef %%items, i64 %%count) #0 {\n"
                               "body0:\n  br label %%body1\n",
                               f);
        for (unsigned b = 1; b < BLOCKS; b++)
            generate_block(&g, b);
        g_string_append_printf(g.code, "\nbody%d:\n  ret void\n}\n", BLOCKS);
    }
    g_string_append(g.code, g.metadata->str);
    g_string_free(g.metadata, TRUE);
    g_rand_free(g.random);
    return g.code;
}

static double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool verify_all(const Module *module, Diagnostic *fault) {
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        if (function && !verify_function(function, fault))
            return false;
    }
    return verify_globals(module, fault);
}

// Reports the best of several runs.
static bool measure(const char *name, const char *text, size_t size) {
    double reading = G_MAXDOUBLE, verifying = G_MAXDOUBLE;
    for (int run = 0; run < RUNS; run++) {
        Diagnostic error = {0};
        double start = processor_seconds();
        Module *module = llvm_read(name, text, size, &error);
        double read = processor_seconds();
        bool sound = module && verify_all(module, &error);
        double verified = processor_seconds();
        module_free(module);
        if (!sound) {
            fprintf(stderr, "%s\n", error.rendered);
            diagnostic_clear(&error);
            return false;
        }
        reading = MIN(reading, read - start);
        verifying = MIN(verifying, verified - read);
    }
    double megabytes = (double)size / 1e6;
    printf("%s: %.1f MB, read at %.0f MB/s, verified at %.0f MB/s\n", name, megabytes,
           megabytes / reading, megabytes / verifying);
    return true;
}

static bool measure_file(const char *path) {
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    gsize size;
    if (!g_file_get_contents(path, &text, &size, &error)) {
        fprintf(stderr, "%s\n", error->message);
        return false;
    }
    return measure(path, text, size);
}

int main(int argc, char **argv) {
    bool sound = true;
    for (int i = 1; i < argc; i++)
        sound &= measure_file(argv[i]);
    for (int debug = 0; argc == 1 && debug < 2; debug++) {
        g_autoptr(GString) text = generate(debug);
        sound &= measure(debug ? "with debug information" : "code", text->str, text->len);
    }
    return sound ? 0 : 1;
}
