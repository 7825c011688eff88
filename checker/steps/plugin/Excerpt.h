// Prints some functions as a module of their own, with all that they refer to and no more.
#ifndef ASSAY_CHECKER_STEPS_PLUGIN_EXCERPT_H
#define ASSAY_CHECKER_STEPS_PLUGIN_EXCERPT_H

#include "llvm/ADT/StringSet.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ValueMap.h"

#include <string>
#include <vector>

// Gives unnamed globals names that last, since their numbers differ from one excerpt to the next.
class Names {
  public:
    std::string of(const llvm::GlobalValue &Global);
    const llvm::GlobalValue *find(const llvm::Module &Whole, llvm::StringRef Name) const;

  private:
    struct Config : llvm::ValueMapConfig<const llvm::GlobalValue *> {
        enum {
            FollowRAUW = false
        };
    };
    llvm::ValueMap<const llvm::GlobalValue *, std::string, Config> Given;
    llvm::StringMap<llvm::WeakVH> Holders;
};

// By name, because a pass may put a new function in the place of an old one.
struct Selection {
    llvm::StringSet<> Bodies;         // other definitions get a body that says nothing
    std::vector<std::string> Globals; // printed even if nothing refers to them
    bool IsWhole = false;             // every global and every body
};

// Adds to the selection's globals all that it prints. Debug information is left out.
std::string printExcerpt(const llvm::Module &Whole, Selection &Chosen, Names &Naming);

#endif
