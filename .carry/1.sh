. .carry/env
lscpu | grep -E 'Model name|L2|L3|Thread|NUMA n'; nproc
export GABBRO_PANEL=cpu GABBRO_BLAS=own
(OPENBLAS_NUM_THREADS=2 timeout 100 testing/run .carry/b > $OUT/check.log 2>&1) &
wait
cut -c1-150 $OUT/check.log | head -70
for c in dposv:bcsstk13 dgesv:cryg2500 zgesv:young1c dgels:lp_e226; do (timeout 20 testing_${c%:*} --file .carry/m/${c#*:}.mtx | tail -1) & done; wait
B --repeat 3 dgemm=16384,16384,512 dgemm=16384,16384,256 dgemm=16384,16384,1024 dgemm=8192 dgemm_nt=16384,16384,512 dgemm_tn=512,16384,16384 dherk=16384,16384,512 zgemm=8192,8192,512 sgemm=16384,16384,512 sgemm_nt=8192 cgemm=8192,8192,512 dtrsm=512,16384 dtrsm=4096 dtrsm=16384,1
B --repeat 1 --alone dpotrf_gpu=16384 dgetrf_gpu=16384 dgeqrf2_gpu=16384 GABBRO_NB=64 dgetrf_gpu=16384 dgeqrf2_gpu=16384 GABBRO_NB=256 dpotrf_gpu=16384 dgetrf_gpu=16384
