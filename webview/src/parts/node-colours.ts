/** How many colours theme.css has for the nodes of a request, under `data-node`. They then start again. */
export const NODE_COLOURS = 4;
