#pragma once
#ifndef P
#define P(i, d) (d)
#define STAT(i, v)
#endif
