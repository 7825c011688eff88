// Reads the data layout string (LangRef, "Data Layout").
#include "ir/layout.h"
#include "ir/limits.h"

#include <glib.h>
#include <string.h>

enum {
    MOST_NUMBERS = 5,
    LARGEST_NUMBER = (1 << 24) - 1
};

static const char defaults[] = "e-p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-"
                               "f128:128-v64:64-v128:128-a:0:64";

// No digits give 0.
static uint32_t take_number(const char **cursor) {
    uint32_t number = 0;
    for (; g_ascii_isdigit(**cursor) && number <= LARGEST_NUMBER; ++*cursor)
        number = 10 * number + (uint32_t)(**cursor - '0');
    return number;
}

static bool parse_number(const char *text, uint32_t *number) {
    bool present = g_ascii_isdigit(*text);
    *number = take_number(&text);
    return present && !*text && *number <= LARGEST_NUMBER;
}

// (':' number)*. Gives how many, or 0 when it is malformed.
static unsigned parse_numbers(const char *text, uint32_t numbers[MOST_NUMBERS]) {
    unsigned count = 0;
    while (*text == ':' && g_ascii_isdigit(text[1]) && count < MOST_NUMBERS) {
        text++;
        numbers[count] = take_number(&text);
        if (numbers[count++] > LARGEST_NUMBER)
            return 0;
    }
    return *text ? 0 : count;
}

static bool to_bytes(uint32_t bits, uint32_t *bytes) {
    *bytes = MAX(bits / 8, 1);
    return bits % 8 == 0 && (bits & (bits - 1)) == 0;
}

// 'p' ('u' | 'e')* [space] ['(' name ')'] ':' size ':' abi [':' preferred [':' index]]
static bool parse_pointer(DataLayout *layout, Arena *arena, const char *text) {
    PointerLayout pointer = {0};
    for (; *text == 'u' || *text == 'e'; text++)
        pointer.non_integral = true;
    const char *space = text;
    pointer.address_space = take_number(&text);
    if (*text == '(' && strchr(text, ')')) {
        text = strchr(text, ')') + 1;
        LIST_PUSH(arena, layout->named_spaces, arena_strndup(arena, space, (size_t)(text - space)));
    }
    uint32_t numbers[MOST_NUMBERS] = {0};
    unsigned count = parse_numbers(text, numbers);
    pointer.bits = numbers[0];
    pointer.index_bits = count > 3 ? numbers[3] : pointer.bits;
    if (count < 2 || !pointer.bits || !pointer.index_bits || pointer.bits > LIMIT_INTEGER_BITS ||
        pointer.index_bits > LIMIT_INTEGER_BITS || !to_bytes(numbers[1], &pointer.align) ||
        !to_bytes(numbers[count > 2 ? 2 : 1], &pointer.preferred_align))
        return false;
    for (uint32_t i = 0; i < layout->pointers.count; i++) {
        if (layout->pointers.items[i].address_space == pointer.address_space) {
            layout->pointers.items[i] = pointer;
            return true;
        }
    }
    LIST_PUSH(arena, layout->pointers, pointer);
    return true;
}

// ('i' | 'f' | 'v' | 'a') size ':' abi [':' preferred]
static bool parse_alignment(DataLayout *layout, Arena *arena, const char *text) {
    ScalarLayout scalar = {.kind = *text++};
    scalar.bits = take_number(&text);
    uint32_t numbers[MOST_NUMBERS] = {0};
    unsigned count = parse_numbers(text, numbers);
    if (!count || !to_bytes(numbers[0], &scalar.align) ||
        !to_bytes(numbers[count > 1 ? 1 : 0], &scalar.preferred_align))
        return false;
    if (scalar.kind == 'a') {
        layout->aggregate_align = scalar.align;
        layout->aggregate_preferred_align = scalar.preferred_align;
        return true;
    }
    for (uint32_t i = 0; i < layout->scalars.count; i++) {
        ScalarLayout *earlier = &layout->scalars.items[i];
        if (earlier->kind == scalar.kind && earlier->bits == scalar.bits) {
            *earlier = scalar;
            return true;
        }
    }
    LIST_PUSH(arena, layout->scalars, scalar);
    return true;
}

// 'ni' (':' space)+
static bool parse_non_integral(DataLayout *layout, Arena *arena, const char *text) {
    while (*text == ':') {
        text++;
        uint32_t space = take_number(&text);
        if (!space)
            return false;
        LIST_PUSH(arena, layout->non_integral_spaces, space);
    }
    return !*text;
}

static bool parse_specification(DataLayout *layout, Arena *arena, const char *text) {
    uint32_t number;
    switch (*text) {
    case 'e':
    case 'E':
        layout->big_endian = *text == 'E';
        return !text[1];
    case 'A':
        return parse_number(text + 1, &layout->alloca_address_space);
    case 'P':
        return parse_number(text + 1, &layout->program_address_space);
    case 'G':
        return parse_number(text + 1, &layout->global_address_space);
    case 'S':
        return parse_number(text + 1, &number);
    case 'F':
        layout->function_pointer_follows_function = text[1] == 'n';
        return (text[1] == 'n' || text[1] == 'i') && parse_number(text + 2, &number) &&
               to_bytes(number, &layout->function_pointer_align);
    case 'p':
        return parse_pointer(layout, arena, text + 1);
    case 'i':
    case 'f':
    case 'v':
    case 'a':
        return parse_alignment(layout, arena, text);
    case 'n':
        return text[1] != 'i' || parse_non_integral(layout, arena, text + 2);
    case 'm':
    case 's': // obsolete, and ignored by LLVM
        return true;
    default:
        return false;
    }
}

static const char *apply(DataLayout *layout, Arena *arena, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "-");
        const char *specification = arena_strndup(arena, text, length);
        if (!parse_specification(layout, arena, specification))
            return specification;
        text += length + (text[length] == '-');
    }
    return NULL;
}

const char *layout_parse(DataLayout *layout, Arena *arena, const char *text) {
    *layout = (DataLayout){.text = text};
    apply(layout, arena, defaults);
    return apply(layout, arena, text);
}

bool layout_find_address_space(const DataLayout *layout, const char *name, uint32_t *space) {
    size_t length = strlen(name);
    if (length == 1 && strchr("AGP", *name)) {
        *space = *name == 'A'   ? layout->alloca_address_space
                 : *name == 'G' ? layout->global_address_space
                                : layout->program_address_space;
        return true;
    }
    for (uint32_t i = 0; i < layout->named_spaces.count; i++) {
        const char *entry = layout->named_spaces.items[i];
        *space = take_number(&entry);
        if (strlen(entry) == length + 2 && strncmp(entry + 1, name, length) == 0)
            return true;
    }
    return false;
}
