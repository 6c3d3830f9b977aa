source: conda
matrix: {debian: 12, cuda: 12.4, cudnn: none, gcc: 12}
