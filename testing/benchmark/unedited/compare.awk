# Joins the rows of `unedited_benchmark crossovers` without the layer, in the first file, to those with it and its log.
# Fails if two results differ. `taken` says whether a device ran the call, only calls that LAPACK made for it, or none.
BEGIN { FS = OFS = ","; print "routine,m,n,k,ms alone,ms with the layer,speed-up,taken,verdict" }
/^routine,/ { next }
FNR == NR { alone[$1, $2, $3, $4] = $5; norm[$1, $2, $3, $4] = $6; next }
/^gabbro: / {
    if (/ path=(device|slabs)/) logged = logged " " $0
    else if (!/ path=/) print > "/dev/stderr"
    next
}
($1, $2, $3, $4) in alone {
    name = $1
    sub(/_.*/, "", name)
    taken = logged ~ "gabbro: (cblas_)?" name "_? " ? "call" : logged != "" ? "inner calls" : "none"
    speed_up = alone[$1, $2, $3, $4] / $5
    tolerance = name ~ /^s/ ? 1e-3 : 1e-6
    ratio = $6 ~ /^[0-9]/ && norm[$1, $2, $3, $4] ~ /^[0-9]/ ? $6 / norm[$1, $2, $3, $4] : 0
    is_right = 1 - tolerance < ratio && ratio < 1 + tolerance
    failed += !is_right
    verdict = !is_right ? "WRONG" : taken != "none" && speed_up < 1 ? "slower" : "ok"
    print $1, $2, $3, $4, alone[$1, $2, $3, $4], $5, sprintf("%.2f", speed_up), taken, verdict
}
{ logged = "" }
END { exit failed > 0 }
