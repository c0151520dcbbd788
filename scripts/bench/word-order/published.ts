/** Table 1 of Dyer (2019), "Weighted posets: Learning surface order from dependency trees". */

type Figures = readonly [
  avgRho: number,
  gnnRho: number,
  avgProjectivity: number,
  gnnProjectivity: number,
  attested: number,
];

export const PUBLISHED: Readonly<Partial<Record<string, Figures>>> = {
  'Afrikaans-AfriBooms': [0.707, 0.773, 0.53, 0.65, 0.939],
  'Armenian-ArmTDP': [0.628, 0.672, 0.413, 0.585, 0.987],
  'Czech-CLTT': [0.665, 0.659, 0.359, 0.469, 0.982],
  'English-ParTUT': [0.634, 0.775, 0.496, 0.68, 0.995],
  'French-ParTUT': [0.677, 0.729, 0.531, 0.669, 0.998],
  'Greek-GDT': [0.731, 0.754, 0.503, 0.651, 0.996],
  'Hungarian-Szeged': [0.635, 0.609, 0.44, 0.598, 0.969],
  'Irish-IDT': [0.674, 0.753, 0.461, 0.603, 0.978],
  'Italian-ParTUT': [0.657, 0.796, 0.482, 0.651, 0.996],
  'Latin-Perseus': [0.614, 0.582, 0.613, 0.729, 0.855],
  'Maltese-MUDT': [0.729, 0.75, 0.498, 0.682, 0.995],
  'Slovenian-SST': [0.549, 0.567, 0.663, 0.798, 0.967],
  'Telugu-MTG': [0.916, 0.931, 0.925, 0.971, 0.997],
  'Uyghur-UDT': [0.728, 0.727, 0.629, 0.762, 0.976],
};
