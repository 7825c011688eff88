#include "ir/llvm/plain.h"

#include "ir/llvm/read/source.h"
#include "ir/llvm/reader.h"

#include <string.h>

static bool is_text(const char *bytes, size_t size) {
    return size > 0 && !memchr(bytes, '\0', size);
}

GBytes *llvm_plain_text(GBytes *text) {
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    if (!is_text(bytes, size))
        return g_bytes_ref(text);
    char *copy = g_strndup(bytes, size);
    source_make_plain(copy, &size);
    return g_bytes_new_take(copy, size);
}

static bool is_name_byte(char c) {
    return g_ascii_isalnum(c) || (c && strchr("-$._", c)) || (unsigned char)c >= 0x80;
}

// A comment, a string, a word, or else one byte.
static size_t token_length(const char *at) {
    if (*at == ';')
        return strcspn(at, "\n");
    if (*at == '"')
        return strchr(at + 1, '"') ? strcspn(at + 1, "\"") + 2 : strlen(at);
    size_t length = 0;
    while (is_name_byte(at[length]))
        length++;
    return MAX(length, 1);
}

static bool needs_quotes(const char *text, const char *word, size_t length) {
    bool is_name = word[length] == ':' || (word > text && (word[-1] == '%' || word[-1] == '@'));
    for (size_t i = 0; is_name && is_name_byte(*word) && i < length; i++)
        if ((unsigned char)word[i] >= 0x80)
            return true;
    return false;
}

GBytes *llvm_plain_module(GBytes *text) {
    g_autoptr(GBytes) plain = llvm_plain_text(text);
    size_t size;
    const char *bytes = g_bytes_get_data(plain, &size);
    if (!is_text(bytes, size) || g_str_is_ascii(bytes))
        return g_steal_pointer(&plain);
    GString *quoted = g_string_sized_new(size);
    for (const char *at = bytes; *at; at += token_length(at)) {
        size_t length = token_length(at);
        const char *quote = needs_quotes(bytes, at, length) ? "\"" : "";
        g_string_append(g_string_append_len(g_string_append(quoted, quote), at, (gssize)length),
                        quote);
    }
    return g_string_free_to_bytes(quoted);
}

char *llvm_encoding_error(const char *path, GBytes *text) {
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    if (!source_is_utf16(bytes, size))
        return NULL;
    Diagnostic fault = {0};
    llvm_read(path, bytes, size, &fault);
    char *error = g_steal_pointer(&fault.rendered);
    diagnostic_clear(&fault);
    return error;
}
