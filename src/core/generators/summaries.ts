/** Apart from the generators, so that the command line can list them without loading them. */
export const GENERATOR_SUMMARIES = {
  city: 'generate a skyline with two gorillas',
  tower: 'generate a tower of bundled tubes',
  cave: 'generate a cave of ordinary shapes',
};
