#include "checker/lit/shell.h"

#include <string.h>

static const char BLANKS[] = " \t\r";

static void clear_command(void *data) {
    ShellCommand *command = data;
    g_ptr_array_unref(command->words);
    g_free(command->input);
    g_free(command->output);
}

static char *read_word(const char **rest, ShellCommand *command) {
    GString *word = g_string_new(NULL);
    char quote = '\0';
    const char *at = *rest + strspn(*rest, BLANKS);
    for (; *at && (quote || !strchr(" \t\r|&;<>", *at)); at++) {
        if (quote ? *at == quote : *at == '"' || *at == '\'') {
            quote = quote ? '\0' : *at;
            continue;
        }
        if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
            at++;
        else if (quote != '\'' &&
                 (*at == '`' ||
                  (*at == '$' && at[1] && (g_ascii_isalpha(at[1]) || strchr("_({", at[1])))))
            command->fault = "a variable or a substitution of the shell";
        g_string_append_c(word, *at);
    }
    if (quote)
        command->fault = "a quote that is not closed";
    *rest = at;
    return g_string_free(word, FALSE);
}

// [digit | '&'] ('<' | '>' | '>>') ['&'] word
static bool read_redirection(const char **rest, ShellCommand *command) {
    const char *start = *rest, *arrow = start + (g_ascii_isdigit(*start) || *start == '&');
    if (*arrow != '<' && *arrow != '>')
        return false;
    *rest = arrow + strspn(arrow, "<>");
    bool names_stream = **rest == '&';
    *rest += names_stream;
    char *word = read_word(rest, command),
         **file = *arrow == '<' ? &command->input : &command->output;
    if (names_stream || (g_ascii_isdigit(*start) && *start > '1')) {
        g_free(word);
    } else {
        g_free(*file);
        *file = word;
    }
    return true;
}

static ShellCommand read_command(const char **rest, bool is_piped) {
    ShellCommand command = {g_ptr_array_new_null_terminated(1, g_free, TRUE), .is_piped = is_piped};
    for (;;) {
        *rest += strspn(*rest, BLANKS);
        if (read_redirection(rest, &command))
            continue;
        if (!**rest || strchr("|&;", **rest))
            return command;
        g_ptr_array_add(command.words, read_word(rest, &command));
    }
}

GArray *shell_split(const char *line) {
    GArray *commands = g_array_new(FALSE, FALSE, sizeof(ShellCommand));
    g_array_set_clear_func(commands, clear_command);
    for (bool is_piped = false; *line;) {
        ShellCommand command = read_command(&line, is_piped);
        is_piped = line[0] == '|' && line[1] != '|';
        line += strspn(line, "|&;");
        if (command.words->len > 0)
            g_array_append_val(commands, command);
        else
            clear_command(&command);
    }
    return commands;
}
