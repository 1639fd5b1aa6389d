import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { sum } from './labels';

type Features = readonly ArrayLike<number>[];

/** The mean, and a matrix whose product with itself is the covariance. */
function gaussianOf(features: Features): { centre: number[]; spread: Matrix } {
  const rows = new Matrix(features.map((row) => Array.from(row)));
  const centre = rows.mean('column');
  return { centre, spread: rows.subRowVector(centre).div(Math.sqrt(Math.max(1, rows.rows - 1))) };
}

/**
 * ‖μ₁ − μ₂‖² + tr(C₁ + C₂ − 2·√(C₁C₂)) between Gaussians fitted to two sets of features. With C = AᵀA, the
 * last trace is the sum of the singular values of A₁A₂ᵀ, which needs no square root of a singular matrix.
 */
export function frechetDistance(real: Features, generated: Features): number {
  const [a, b] = [gaussianOf(real), gaussianOf(generated)];
  const { diagonal } = new SingularValueDecomposition(a.spread.mmul(b.spread.transpose()), {
    computeLeftSingularVectors: false,
    computeRightSingularVectors: false,
    autoTranspose: true,
  });
  const apart = sum(a.centre.map((value, axis) => (value - (b.centre[axis] ?? 0)) ** 2));
  return Math.max(0, apart + a.spread.norm() ** 2 + b.spread.norm() ** 2 - 2 * sum(diagonal));
}
