// Prints the manual page or a shell's completion, from the tables behind --help.
#include "checker/cli/help.h"
#include "checker/cli/options.h"
#include "checker/version.h"

#include <stdio.h>
#include <string.h>

// Each character among `special` gets `escape` in front.
static void print_escaped(const char *text, const char *special, const char *escape) {
    for (; *text; text++)
        printf("%s%c", strchr(special, *text) ? escape : "", *text);
}

static void print_roff(const char *before, const char *text, const char *after) {
    printf("%s\\&", before);
    for (; *text; text++)
        printf(*text == '\''   ? "\\(aq"
               : *text == '\\' ? "\\e"
               : *text == '-'  ? "\\-"
                               : "%c",
               *text);
    fputs(after, stdout);
}

static void print_roff_rows(const char *heading, const char *lead, const HelpRow *rows) {
    printf(".SH %s\n", heading);
    for (; rows->term; rows++) {
        printf(".TP\n\\fB%s", lead);
        print_roff("", rows->term, "\\fR\n");
        print_roff("", rows->text, "\n");
    }
}

static void print_manual(void) {
    printf(".TH ASSAY 1 \"\" \"assay %s\"\n.SH NAME\nassay, assay-tv \\- %s\n", version_of_assay(),
           HELP_PURPOSE);
    print_roff_rows("SYNOPSIS", "assay ", HELP_USAGES);
    puts(
        ".SH DESCRIPTION\n"
        "assay is a translation validator. It runs a real pass and proves that the output refines\n"
        "the input under undef and poison, or shows a counterexample that it has replayed.\n"
        "A file is LLVM text or bitcode, MLIR text or bytecode, a SPIR-V binary, its assembly or "
        "GLSL,\n"
        "and \\fB\\-\\fR is standard input.\n"
        ".PP\n"
        "\\fBassay\\-tv\\fR takes the arguments of Alive2's \\fBalive\\-tv\\fR and prints its "
        "verdict\n"
        "lines; \\fBassay\\-tv \\-\\-help\\fR lists them.\n"
        ".SH OPTIONS\n"
        "Defaults are in brackets.");
    OptionHelp option;
    for (unsigned i = 0; options_describe(i, &option); i++) {
        print_roff(".TP\n\\fB\\-\\-", option.name, "\\fR");
        if (option.value)
            print_roff(" \\fI", option.value, "\\fR");
        print_roff("\n", option.text, "\n");
    }
    print_roff_rows("\"EXIT STATUS\"\nThe first that applies:", "", HELP_EXIT_CODES);
    print_roff_rows("EXAMPLES", "", HELP_EXAMPLES);
    puts(".SH \"SEE ALSO\"\n\\fBopt\\fR(1), \\fBmlir\\-opt\\fR, \\fBspirv\\-opt\\fR, and the "
         "manual in \\fIshare/doc/assay/\\fR.");
}

static void print_commands(void) {
    for (const HelpRow *row = HELP_USAGES; row->term; row++) {
        size_t length = strcspn(row->term, " ");
        if (row == HELP_USAGES || strncmp(row->term, row[-1].term, length + 1) != 0)
            printf("%s%.*s", row == HELP_USAGES ? "" : " ", (int)length, row->term);
    }
}

static bool takes(OptionHelp option, const char *value) {
    return g_strcmp0(option.value, value) == 0;
}

static bool takes_file(OptionHelp option) {
    return takes(option, "FILE") || takes(option, "PATH");
}

// When there is no reply, bash completes file names.
static void print_bash(void) {
    puts("_assay() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} words=\n"
         "    if [[ $word == = ]]; then word=; fi\n"
         "    if [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD-2]}; fi\n"
         "    case $before in");
    OptionHelp option;
    for (unsigned i = 0; options_describe(i, &option); i++)
        if (option.choices)
            printf("    --%s) words='%s' ;;\n", option.name, option.choices);
        else if (option.value && !takes_file(option) && !takes(option, "DIR"))
            printf("    --%s) compopt +o default 2>/dev/null; COMPREPLY=(); return ;;\n",
                   option.name);
    printf("    esac\n    if [[ $word == -* ]]; then\n        words='");
    for (unsigned i = 0; options_describe(i, &option); i++)
        printf("%s--%s", i ? " " : "", option.name);
    printf("'\n    elif ((COMP_CWORD == 1)); then\n        words='");
    print_commands();
    puts("'\n    fi\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
         "}\n"
         "complete -o default -F _assay assay");
}

static void print_zsh(void) {
    puts("#compdef assay\n_arguments -S \\");
    OptionHelp option;
    for (unsigned i = 0; options_describe(i, &option); i++) {
        printf("    \"*--%s%s[", option.name, option.value ? "=" : "");
        print_escaped(option.text, "[]\"$`\\", "\\");
        if (option.choices)
            printf("]:value:(%s)\" \\\n", option.choices);
        else if (option.value)
            printf("]:value:%s\" \\\n", takes_file(option)     ? "_files"
                                        : takes(option, "DIR") ? "_files -/"
                                                               : " ");
        else
            puts("]\" \\");
    }
    printf("    '1:command:(");
    print_commands();
    puts(")' '*:file:_files'");
}

static void print_fish(void) {
    printf("complete -c assay -n __fish_use_subcommand -f -a '");
    print_commands();
    puts("'");
    OptionHelp option;
    for (unsigned i = 0; options_describe(i, &option); i++) {
        printf("complete -c assay -l %s", option.name);
        if (option.value)
            printf(takes_file(option) || takes(option, "DIR") ? " -r" : " -x");
        if (option.choices)
            printf(" -a '%s'", option.choices);
        printf(" -d '");
        print_escaped(option.text, "'\\", "\\");
        puts("'");
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*print)(void);
    } KINDS[] = {
        {"man", print_manual}, {"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};
    for (size_t i = 0; argc == 2 && i < G_N_ELEMENTS(KINDS); i++) {
        if (strcmp(argv[1], KINDS[i].name) == 0) {
            KINDS[i].print();
            return fflush(stdout) != 0;
        }
    }
    fputs("usage: manuals man|bash|zsh|fish\n", stderr);
    return 2;
}
