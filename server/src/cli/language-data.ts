import { Command } from 'commander';
import { LANGUAGE_DATA_ADDRESS } from '../protocol/release';
import { counted } from '../wording/figures';
import { downloadLanguageData } from '../workspace/files/download-language-data';
import { downloadedDataPath } from '../workspace/files/language-data';
import { examples } from './options';
import { print } from './output';

export const languageDataCommand = new Command('language-data')
  .option('--from <address>', 'the web folder with the five files', LANGUAGE_DATA_ADDRESS)
  .addHelpText('after', examples('stemma language-data'))
  .action(async ({ from }: { from: string }) => {
    const languages = await downloadLanguageData(from);
    print(`Saved the data of ${counted(languages, 'language')} in ${downloadedDataPath()}.`);
    print('Their treebanks are now checked up to level 5. Run this again to bring the data up to date.');
  });
