# A lit suite in which assay stands in for opt. After lit has run, `assay report` gives the verdicts:
#
#   rm -f results.jsonl
#   lit -Dassay=assay -Dopt=opt-22 -Dresults="$PWD/results.jsonl" examples/lit
#   assay report results.jsonl
import os
import shlex

import lit.formats

config.name = "assay-example"
config.suffixes = [".ll"]
config.test_format = lit.formats.ShTest()
config.test_source_root = os.path.dirname(__file__)

results = lit_config.params["results"]
config.test_exec_root = os.path.dirname(results)

# In LLVM's own tree, put this substitution before the one that gives opt its path.
stand_in = [lit_config.params["assay"], "opt", "--opt", lit_config.params["opt"], "--results", results]
config.substitutions.insert(0, (r"(?<![-\w./%])opt(?![-\w./])", shlex.join(stand_in) + " '%s' --"))
