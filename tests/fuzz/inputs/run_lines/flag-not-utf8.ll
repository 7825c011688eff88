; RUN: opt -passes=gvn -a-flag-that-is-long-and-not-utf-8-ð %s
