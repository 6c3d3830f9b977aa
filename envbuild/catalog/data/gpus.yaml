# GPUs by name. A key matches as whole words anywhere in a name, and the longest key wins.
# `#` stands for a digit, and `?` for one that is not 0: an RTX 4000 is no GeForce.
# Only a datacenter GPU has forward compatibility, and some images turn a geforce away.

K20: {cc: 3.5, kind: datacenter, confidence: secondary, sources: [nv-gpus-copy]}
K40: {cc: 3.5, kind: datacenter, confidence: secondary, sources: [nv-gpus-copy]}
K80: {cc: 3.7, kind: datacenter, confidence: secondary, sources: [nv-gpus-copy]}
M40: {cc: 5.2, kind: datacenter, sources: [nv-gpus]}
M60: {cc: 5.2, kind: datacenter, sources: [nv-gpus]}
Jetson Nano: {cc: 5.3, kind: other, sources: [nv-gpus]}
P100: {cc: 6.0, kind: datacenter, sources: [nv-gpus]}
P4: {cc: 6.1, kind: datacenter, sources: [nv-gpus]}
P40: {cc: 6.1, kind: datacenter, sources: [nv-gpus]}
TITAN Xp: {cc: 6.1, kind: geforce, sources: [nv-gpus]}
Jetson TX2: {cc: 6.2, kind: other, sources: [nv-gpus]}
V100: {cc: 7.0, kind: datacenter, sources: [nv-gpus]}
TITAN V: {cc: 7.0, kind: geforce, sources: [nv-gpus]}
Xavier: {cc: 7.2, kind: other, sources: [nv-gpus]}
T4: {cc: 7.5, kind: datacenter, confidence: secondary, sources: [nv-gpus-copy]}
Quadro RTX 6000: {cc: 7.5, kind: other, confidence: secondary, sources: [nv-gpus-copy]}
Quadro RTX 8000: {cc: 7.5, kind: other, confidence: secondary, sources: [nv-gpus-copy]}
A100: {cc: 8.0, kind: datacenter, confidence: secondary, sources: [nv-gpus-copy]}
A30: {cc: 8.0, kind: datacenter, confidence: secondary, sources: [nv-gpus-copy]}
A2: {cc: 8.6, kind: datacenter, sources: [nv-gpus]}
A10: {cc: 8.6, kind: datacenter, sources: [nv-gpus]}
A16: {cc: 8.6, kind: datacenter, sources: [nv-gpus]}
A40: {cc: 8.6, kind: datacenter, sources: [nv-gpus]}
RTX A4000: {cc: 8.6, kind: other, sources: [nv-gpus]}
RTX A5000: {cc: 8.6, kind: other, sources: [nv-gpus]}
RTX A6000: {cc: 8.6, kind: other, sources: [nv-gpus]}
Orin: {cc: 8.7, kind: other, sources: [nv-gpus]}
L4: {cc: 8.9, kind: datacenter, sources: [nv-gpus]}
L40: {cc: 8.9, kind: datacenter, sources: [nv-gpus]}
L40S: {cc: 8.9, kind: datacenter, sources: [nv-gpus]}
RTX 6000 Ada: {cc: 8.9, kind: other, sources: [nv-gpus]}
H100: {cc: 9.0, kind: datacenter, sources: [nv-gpus]}
H200: {cc: 9.0, kind: datacenter, sources: [nv-gpus]}
GH200: {cc: 9.0, kind: datacenter, sources: [nv-gpus]}
B200: {cc: 10.0, kind: datacenter, sources: [nv-gpus]}
GB200: {cc: 10.0, kind: datacenter, sources: [nv-gpus]}
B300: {cc: 10.3, kind: datacenter, sources: [nv-gpus]}
GB300: {cc: 10.3, kind: datacenter, sources: [nv-gpus]}
Jetson T5000: {cc: 11.0, kind: other, sources: [nv-gpus]}
RTX PRO 6000 Blackwell: {cc: 12.0, kind: other, sources: [nv-gpus]}
GB10: {cc: 12.1, kind: other, sources: [nv-gpus]}

# Series, from the members that the sources list.
"GTX 750": {cc: 5.0, kind: geforce, confidence: secondary, sources: [nv-gpus]}
"GTX 9##": {cc: 5.2, kind: geforce, confidence: secondary, sources: [nv-gpus]}
"GTX 10##": {cc: 6.1, kind: geforce, confidence: secondary, sources: [nv-gpus]}
"RTX 20?0": {cc: 7.5, kind: geforce, confidence: secondary, sources: [gpu-families]}
"RTX 30?0": {cc: 8.6, kind: geforce, confidence: secondary, sources: [nv-gpus, gpu-families]}
"RTX 40?0": {cc: 8.9, kind: geforce, confidence: secondary, sources: [nv-gpus]}
"RTX 50?0": {cc: 12.0, kind: geforce, confidence: secondary, sources: [nv-gpus]}

# From memory.
"GTX 16##": {cc: 7.5, kind: geforce, confidence: recalled}
TITAN RTX: {cc: 7.5, kind: geforce, confidence: recalled}
GTX TITAN X: {cc: 5.2, kind: geforce, confidence: recalled}
TITAN X: {cc: 6.1, kind: geforce, confidence: recalled}
GTX 780: {cc: 3.5, kind: geforce, confidence: recalled}
RTX 2050: {cc: 8.6, kind: geforce, confidence: recalled}
MX450: {cc: 7.5, kind: geforce, confidence: recalled}
MX550: {cc: 7.5, kind: geforce, confidence: recalled}
GT 1030: {cc: 6.1, kind: geforce, confidence: recalled}
K20c: {cc: 3.5, kind: datacenter, confidence: recalled}
K20m: {cc: 3.5, kind: datacenter, confidence: recalled}
K20Xm: {cc: 3.5, kind: datacenter, confidence: recalled}
K40c: {cc: 3.5, kind: datacenter, confidence: recalled}
K40m: {cc: 3.5, kind: datacenter, confidence: recalled}
V100S: {cc: 7.0, kind: datacenter, confidence: recalled}
T4G: {cc: 7.5, kind: datacenter, confidence: recalled}
A10G: {cc: 8.6, kind: datacenter, confidence: recalled}
A800: {cc: 8.0, kind: datacenter, confidence: recalled}
L20: {cc: 8.9, kind: datacenter, confidence: recalled}
L40G: {cc: 8.9, kind: datacenter, confidence: recalled}
H20: {cc: 9.0, kind: datacenter, confidence: recalled}
H800: {cc: 9.0, kind: datacenter, confidence: recalled}
B100: {cc: 10.0, kind: datacenter, confidence: recalled}
"Quadro M#000": {cc: 5.2, kind: other, confidence: recalled}
"Quadro P###": {cc: 6.1, kind: other, confidence: recalled}
"Quadro P####": {cc: 6.1, kind: other, confidence: recalled}
Quadro GP100: {cc: 6.0, kind: other, confidence: recalled}
Quadro GV100: {cc: 7.0, kind: other, confidence: recalled}
"Quadro RTX ####": {cc: 7.5, kind: other, confidence: recalled}
"T#00": {cc: 7.5, kind: other, confidence: recalled}
T1000: {cc: 7.5, kind: other, confidence: recalled}
T1200: {cc: 7.5, kind: other, confidence: recalled}
T2000: {cc: 7.5, kind: other, confidence: recalled}
"RTX A###": {cc: 8.6, kind: other, confidence: recalled}
"RTX A####": {cc: 8.6, kind: other, confidence: recalled}
"RTX ### Ada": {cc: 8.9, kind: other, confidence: recalled}
"RTX #### Ada": {cc: 8.9, kind: other, confidence: recalled}
"RTX #### SFF Ada": {cc: 8.9, kind: other, confidence: recalled}
"RTX PRO ####": {cc: 12.0, kind: other, confidence: recalled}
Thor: {cc: 11.0, kind: other, confidence: recalled}
DGX Spark: {cc: 12.1, kind: other, confidence: recalled}
