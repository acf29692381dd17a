export const EXIT_STATUS = { done: 0, problemsFound: 1, badInput: 2 } as const;
