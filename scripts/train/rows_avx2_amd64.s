//go:build avx2

#include "textflag.h"

// EACH applies a macro to the four registers that hold a row, with their offsets in it.
#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3)

#define LOAD(offset, reg) VMOVUPS offset(DI), reg
#define STORE(offset, reg) VMOVUPS reg, offset(DI)
#define GATHER(offset, reg) VADDPS offset(SI)(AX*1), reg, reg
#define SCATTER(offset, reg) VADDPS offset(SI)(AX*1), reg, Y8; VMOVUPS Y8, offset(SI)(AX*1)

// func sumRows(sum *row, rows []row, indexes []uint16)
TEXT ·sumRows(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ indexes_base+32(FP), BX
	MOVQ indexes_len+40(FP), CX
	EACH(LOAD)
	JMP  test

loop:
	MOVWLZX (BX), AX
	SHLQ    $7, AX
	EACH(GATHER)
	ADDQ    $2, BX

test:
	DECQ CX
	JGE  loop
	EACH(STORE)
	VZEROUPPER
	RET

// func addToRows(rows []row, indexes []uint16, r *row)
TEXT ·addToRows(SB), NOSPLIT, $0-56
	MOVQ rows_base+0(FP), SI
	MOVQ indexes_base+24(FP), BX
	MOVQ indexes_len+32(FP), CX
	MOVQ r+48(FP), DI
	EACH(LOAD)
	JMP  test

loop:
	MOVWLZX (BX), AX
	SHLQ    $7, AX
	EACH(SCATTER)
	ADDQ    $2, BX

test:
	DECQ CX
	JGE  loop
	VZEROUPPER
	RET
