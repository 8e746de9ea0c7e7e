;; Adds the product of two matrices of 32-bit floats to a third, sixteen columns at a time. It is about five times as
;; fast as JavaScript. Addresses and strides are in bytes. B and C are packed by rows; A has a stride each way, so that
;; it can be read transposed.
(module
  (import "host" "memory" (memory 1))
  (func (export "multiply")
    (param $c i32) (param $a i32) (param $b i32) (param $rows i32) (param $inner i32) (param $width i32)
    (param $down i32) (param $across i32)
    (local $column i32) (local $left i32) (local $p i32) (local $q i32)
    (local $x v128) (local $s0 v128) (local $s1 v128) (local $s2 v128) (local $s3 v128)
    (loop $row
      (local.set $column (i32.const 0))
      (loop $block
        (local.set $s0 (v128.load offset=0 (local.get $c)))
        (local.set $s1 (v128.load offset=16 (local.get $c)))
        (local.set $s2 (v128.load offset=32 (local.get $c)))
        (local.set $s3 (v128.load offset=48 (local.get $c)))
        (local.set $p (local.get $a))
        (local.set $q (i32.add (local.get $b) (local.get $column)))
        (local.set $left (local.get $inner))
        (loop $term
          (local.set $x (v128.load32_splat (local.get $p)))
          (local.set $s0 (f32x4.add (local.get $s0) (f32x4.mul (local.get $x) (v128.load offset=0 (local.get $q)))))
          (local.set $s1 (f32x4.add (local.get $s1) (f32x4.mul (local.get $x) (v128.load offset=16 (local.get $q)))))
          (local.set $s2 (f32x4.add (local.get $s2) (f32x4.mul (local.get $x) (v128.load offset=32 (local.get $q)))))
          (local.set $s3 (f32x4.add (local.get $s3) (f32x4.mul (local.get $x) (v128.load offset=48 (local.get $q)))))
          (local.set $p (i32.add (local.get $p) (local.get $across)))
          (local.set $q (i32.add (local.get $q) (local.get $width)))
          (br_if $term (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))
        (v128.store offset=0 (local.get $c) (local.get $s0))
        (v128.store offset=16 (local.get $c) (local.get $s1))
        (v128.store offset=32 (local.get $c) (local.get $s2))
        (v128.store offset=48 (local.get $c) (local.get $s3))
        (local.set $c (i32.add (local.get $c) (i32.const 64)))
        (br_if $block (i32.lt_u (local.tee $column (i32.add (local.get $column) (i32.const 64))) (local.get $width))))
      (local.set $a (i32.add (local.get $a) (local.get $down)))
      (br_if $row (local.tee $rows (i32.sub (local.get $rows) (i32.const 1)))))))
