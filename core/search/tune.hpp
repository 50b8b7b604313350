#pragma once
namespace covergram {
inline double T[64];
inline long long C[16];
inline double tune(int i, double d) { return T[i] != 0 ? (T[i] == -999 ? 0 : T[i]) : d; }
}  // namespace covergram
