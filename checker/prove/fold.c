#include "checker/prove/fold.h"

#include "checker/prove/notation.h"
#include "ir/llvm/reader.h"

#include <string.h>

// Most folds can be read at this width, whichever are asked for.
enum {
    USUAL_WIDTH = 32
};

static const char *read_at(FoldFile *file, const char *path, unsigned width) {
    Expansion expansion = notation_expand(file->arena, file->text, NULL, width);
    if (expansion.fault)
        return arena_printf(file->arena, "%s:%u: error: %s", path, expansion.line, expansion.fault);
    Diagnostic error = {0};
    file->module = llvm_read(path, expansion.text, strlen(expansion.text), &error);
    const char *fault = file->module ? NULL : arena_printf(file->arena, "%s", error.rendered);
    diagnostic_clear(&error);
    return fault;
}

static void blank_function(char **lines, const Function *function) {
    const Block *last = function->blocks.items[function->blocks.count - 1];
    uint32_t count = g_strv_length(lines), line = function->global.position.line - 1;
    uint32_t end = last->instructions.count ? block_terminator(last)->position.line - 1 : line;
    for (bool is_closed = false; !is_closed && line < count; line++) {
        lines[line][strcspn(lines[line], ";")] = '\0';
        is_closed = line >= end && g_str_has_suffix(g_strchomp(lines[line]), "}");
        *lines[line] = '\0';
    }
    while (line < count && !*g_strchug(lines[line]))
        line++;
    if (line < count && g_str_has_prefix(lines[line], "=>"))
        *lines[line] = '\0';
}

// What one pair cannot be at some width must not keep another from it.
static const char *text_of_pair(const FoldFile *file, const GArray *pairs, guint index) {
    g_auto(GStrv) lines = g_strsplit(file->text, "\n", -1);
    for (guint i = 0; i < pairs->len; i++) {
        Pair pair = g_array_index(pairs, Pair, i);
        if (i != index && pair.target) {
            blank_function(lines, pair.source);
            blank_function(lines, pair.target);
        }
    }
    g_autofree char *text = g_strjoinv("\n", lines);
    return arena_printf(file->arena, "%s", text);
}

static const char *plain_type(Arena *arena, const Function *source) {
    const Type *signature = source->global.value_type;
    for (uint64_t i = 0; i <= signature->count; i++) {
        const Type *type =
            type_scalar(i < signature->count ? signature->fields[i] : signature->element);
        if (type->kind == TYPE_INTEGER && type->bits > 1)
            return arena_printf(arena, "i%u", type->bits);
        if (type->kind == TYPE_FLOAT && type->float_kind != FLOAT_BFLOAT &&
            type->float_kind <= FLOAT_QUAD)
            return type_float_spelling(type->float_kind);
    }
    return NULL;
}

static bool mark_constant(FoldFile *file, const char *name) {
    bool is_found = false;
    for (uint32_t i = 0; i < file->folds.count; i++) {
        const Function *source = file->folds.items[i].pair.source;
        for (uint32_t j = 0; j < source->parameter_count; j++)
            if (g_strcmp0(source->parameters[j]->name, name + (*name == '%')) == 0)
                is_found = file->folds.items[i].is_constant[j] = true;
    }
    return is_found;
}

static const char *mark_constants(FoldFile *file, const char *path) {
    static const char LABEL[] = "constants:";
    g_auto(GStrv) lines = g_strsplit(file->text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (*g_strchug(*line) != ';' || !g_str_has_prefix(g_strchug(*line + 1), LABEL))
            continue;
        g_auto(GStrv) names = g_strsplit_set(*line + 1 + strlen(LABEL), " ,\t\r", -1);
        for (char **name = names; *name; name++)
            if (**name && !mark_constant(file, *name))
                return arena_printf(file->arena, "%s:%td: error: no source has an argument %s",
                                    path, line - lines + 1, *name);
    }
    return NULL;
}

static void add_fold(FoldFile *file, Fold fold) {
    const Function *source = fold.pair.source;
    bool has_notation = notation_has_varying_type(fold.text);
    fold.plain = has_notation ? NULL : plain_type(file->arena, source);
    fold.varies = has_notation || fold.plain;
    // No float has one bit, so only a fold of floats can differ in this way.
    const char *fault = notation_expand(file->arena, fold.text, fold.plain, 1).fault;
    fold.has_float_width = g_strcmp0(fault, NO_SUCH_FLOAT) == 0;
    fold.is_constant = ARENA_ARRAY(file->arena, bool, source->parameter_count + 1);
    LIST_PUSH(file->arena, file->folds, fold);
}

const char *fold_file_read(FoldFile *file, const char *path, GBytes *bytes, const GArray *widths,
                           const Validator *validator) {
    size_t size;
    const char *text = g_bytes_get_data(bytes, &size);
    *file = (FoldFile){.arena = arena_new()};
    if (size > 0 && memchr(text, '\0', size))
        return arena_printf(file->arena, "%s is not text; prove does not read bitcode", path);
    file->text = arena_strndup(file->arena, size > 0 ? text : "", size);
    const char *fault = read_at(file, path, USUAL_WIDTH);
    for (guint i = 0; !file->module && i < widths->len; i++)
        read_at(file, path, g_array_index(widths, unsigned, i));
    if (!file->module)
        return fault;
    g_autoptr(GArray) pairs = pair_within(file->module);
    for (guint i = 0; i < pairs->len; i++) {
        Pair pair = g_array_index(pairs, Pair, i);
        if (pair.target)
            add_fold(file, (Fold){validator, path, text_of_pair(file, pairs, i), .pair = pair});
        else
            LIST_PUSH(file->arena, file->unpaired, pair.source->global.address.name);
    }
    return file->folds.count > 0
               ? mark_constants(file, path)
               : arena_printf(file->arena, "%s has no fold: it needs @src and @tgt", path);
}

void fold_file_clear(FoldFile *file) {
    g_clear_pointer(&file->module, module_free);
    g_clear_pointer(&file->arena, arena_free);
}

const char *fold_varying_type(const Fold *fold) {
    return fold->plain ? fold->plain : fold->has_float_width ? "fN" : "iN";
}
