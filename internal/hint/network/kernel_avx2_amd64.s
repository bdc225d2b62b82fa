//go:build avx2

#include "textflag.h"

// func Add(sum *Vector, rows []Vector, indexes []int32)
TEXT ·Add(SB), NOSPLIT, $0-56
	MOVQ    sum+0(FP), DI
	MOVQ    rows_base+8(FP), SI
	MOVQ    indexes_base+32(FP), BX
	MOVQ    indexes_len+40(FP), CX
	VMOVDQU (DI), Y0
	VMOVDQU 32(DI), Y1
	JMP     test

loop:
	MOVL   (BX), AX
	SHLQ   $6, AX
	VPADDQ (SI)(AX*1), Y0, Y0
	VPADDQ 32(SI)(AX*1), Y1, Y1
	ADDQ   $4, BX

test:
	DECQ    CX
	JGE     loop
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VZEROUPPER
	RET

// UNITS unpacks, clips and squares 16 hidden units, and adds their products to Y0.
// It leaves out the pairs of units that have a bit in skip.
#define UNITS(offset, skip) \
	VPADDQ   offset(SI), Y5, Y1 \
	VPXOR    Y5, Y1, Y1         \
	VPMAXSW  Y6, Y1, Y1         \
	VPMINSW  Y7, Y1, Y1         \
	VPBLENDD $skip, Y6, Y1, Y1  \
	VPSLLW   $4, Y1, Y1         \
	VPMULHUW Y1, Y1, Y1         \
	VPMADDWD offset(DI), Y1, Y1 \
	VPADDD   Y1, Y0, Y0

// func dot(sum *Vector, weights *[Width]int16) (total int32)
TEXT ·dot(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), SI
	MOVQ         weights+8(FP), DI
	VPCMPEQW     Y5, Y5, Y5
	VPSLLW       $15, Y5, Y5  // the sign bits
	VPSRLW       $5, Y5, Y7   // One
	VPXOR        Y6, Y6, Y6
	VPXOR        Y0, Y0, Y0
	UNITS(0, 3)
	UNITS(32, 0)
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4E, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xB1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, total+16(FP)
	VZEROUPPER
	RET
