// What --help says. The manual page and the shells' completions are made from the same tables.
#ifndef ASSAY_CHECKER_CLI_HELP_H
#define ASSAY_CHECKER_CLI_HELP_H

typedef struct {
    const char *term, *text;
} HelpRow;

extern const char HELP_PURPOSE[];

// Each ends with a row of nulls. A term of HELP_USAGES follows "assay ".
extern const HelpRow HELP_USAGES[], HELP_EXAMPLES[], HELP_EXIT_CODES[];

void help_print(void);
void help_print_version(void);

#endif
