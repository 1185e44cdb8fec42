import type { Matrix } from './matrix.ts';

/** Which factor is transposed first. */
type Transposed = 'neither' | 'left' | 'right';

/** A matrix product. With `stack`, each factor is that many matrices, one below the other, multiplied in pairs. */
export type Multiply = (left: Matrix, right: Matrix, transposed?: Transposed, stack?: number) => Matrix;

async function compile(): Promise<Multiply> {
  const { init, jit, numpy: np } = await import('@jax-js/jax');
  await init('wasm');
  type Tensor = ReturnType<typeof np.array>;
  const flip = (tensor: Tensor) => tensor.transpose([0, 2, 1]);
  const kernels = {
    neither: jit((left: Tensor, right: Tensor) => np.matmul(left, right)),
    left: jit((left: Tensor, right: Tensor) => np.matmul(flip(left), right)),
    right: jit((left: Tensor, right: Tensor) => np.matmul(left, flip(right))),
  };
  const upload = ({ rows, columns, data }: Matrix, stack: number) =>
    np.array(data as Float32Array<ArrayBuffer>, { shape: [stack, rows / stack, columns], device: 'wasm' });

  return (left, right, transposed = 'neither', stack = 1) => {
    // The kernel consumes its factors and `dataSync` its product, so nothing stays in the library's heap.
    const product = kernels[transposed](upload(left, stack), upload(right, stack));
    const [, rows, columns] = product.shape;
    return { rows: rows! * stack, columns: columns!, data: product.dataSync() as Float32Array };
  };
}

let compiled: Promise<Multiply> | undefined;

/**
 * Loads jax-js, whose SIMD kernels do nearly all of the arithmetic. The layers derive their own gradients: its
 * autodiff needs a program for each padded length, and cannot skip padding or a batch's repeated words.
 */
export function loadMultiply(): Promise<Multiply> {
  compiled ??= compile();
  return compiled;
}
