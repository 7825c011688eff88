#include "ir/llvm/reader.h"

#include "ir/llvm/read/parser.h"
#include "ir/llvm/read/source.h"

static void parse_text(Parser *p, const char *text, size_t size) {
    if (size > LIMIT_FILE_BYTES)
        parser_fail(p, (Position){1, 1}, "the file is beyond the limit of %d bytes",
                    LIMIT_FILE_BYTES);
    if (source_is_utf16(text, size))
        parser_fail(p, (Position){1, 1}, "this looks like UTF-16, and UTF-8 is expected");
    char *copy = arena_strndup(p->arena, text, size);
    SourceKind kind = source_tidy(copy, &size);
    p->from_alive2 = kind == SOURCE_ALIVE2;
    p->module->text = copy;
    p->module->size = size;
    p->void_type = type_table_intern(p->types, &(Type){.kind = TYPE_VOID});
    p->pointer_type = type_table_intern(p->types, &(Type){.kind = TYPE_POINTER});
    p->undecided_type =
        type_table_intern(p->types, &(Type){.kind = TYPE_TARGET, .name = "unknown"});
    p->bool_type = make_integer_type(p, 1);
    lexer_start(&p->lexer, &p->symbols, copy, size, kind != SOURCE_MODULE);
    parse_module(p);
}

// The parser belongs to the caller, since longjmp leaves this function's own variables undefined.
static bool try_to_parse(Parser *p, const char *text, size_t size) {
    jmp_buf escape;
    p->escape = &escape;
    if (setjmp(escape))
        return false;
    parse_text(p, text, size);
    return true;
}

Module *llvm_read(const char *path, const char *text, size_t size, Diagnostic *error) {
    for (PointerStyle pointers = POINTERS_UNDECIDED;;) {
        Module *module = module_new(path);
        Parser parser = {.module = module,
                         .arena = module->arena,
                         .scratch = arena_new(),
                         .types = type_table_new(module->arena),
                         .nodes = g_hash_table_new(NULL, NULL),
                         .error = error,
                         .pointers = pointers};
        symbols_init(&parser.symbols, parser.arena, parser.scratch);
        bool read = try_to_parse(&parser, text, size);
        symbols_clear(&parser.symbols);
        type_table_free(parser.types);
        g_hash_table_unref(parser.nodes);
        arena_free(parser.scratch);
        if (read)
            return module;
        module_free(module);
        if (!parser.start_again)
            return NULL;
        pointers = parser.pointers;
    }
}

const ArrowPair *llvm_arrow_pairs(const Module *module, uint32_t *count) {
    *count = module->arrow_pairs.count;
    return module->arrow_pairs.items;
}
